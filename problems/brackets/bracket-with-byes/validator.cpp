// Validator: one line "N a b", with N in [2, 100000] and two different players.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_rivals(in, 100'000); });
}
