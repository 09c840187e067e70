// Validator: one odd n below a million.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 999'999}});
        in.require(n % 2 == 1, "n is even");
    });
}
