// Validator: one line "N cap", with N in [2, 10^4] a win for the mover and cap in [1, 10^4].
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kLargest = 10'000;

int main() {
    return validate([](Reader& in) {
        const long long n = in.integer("N", 2, kLargest);
        in.require(n % 4 != 1, "the contestant cannot win from N");
        in.space();
        in.integer("cap", 1, kLargest);
        in.newline();
    });
}
