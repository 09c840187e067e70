// Validator: one line "n k", with n in [1, 10^5] and k in [1, min(2^n - 1, 10^9)].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 100'000}, {"k", 1, 1'000'000'000}});
        in.require(n >= 30 || k < 1LL << n, "k is above the number of matches");
    });
}
