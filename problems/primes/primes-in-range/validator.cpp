// Validator: 1 <= M <= N <= 10^6, with a prime between them.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [low, high] = read_line(in, {{"M", 1, 1'000'000}, {"N", 1, 1'000'000}});
        in.require(low <= high, "M must not exceed N");
        in.require(high >= 2 && prime_at_most(high) >= low, "the range must hold a prime");
    });
}
