// Validator: T in [1, 1000], then T lines "n m k" with m <= n, whose min(m, k) add up to 2 * 10^6
// at most.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kLargest = 1'000'000'000'000'000'000;

int main() {
    return validate([](Reader& in) {
        const auto [tests] = read_line(in, {{"T", 1, 1000}});
        long long spent = 0;
        for (long long test = 0; test < tests; ++test) {
            const auto [n, m, k] =
                read_line(in, {{"n", 1, kLargest}, {"m", 1, kLargest}, {"k", 1, kLargest}});
            in.require(m <= n, "m is above n");
            spent += std::min(m, k);
            in.require(spent <= 2'000'000, "the sum of min(m, k) is above 2000000");
        }
    });
}
