// Validator: one line "n a b", with n a power of two in [2, 256] and two different teams.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const long long teams = read_rivals(in, 256);
        in.require(teams == 1LL << rounds_for(teams), "n is not a power of two");
    });
}
