// Validator: n, and n lines with a prime and its exponent. The primes all differ.
#include "toolkit.hpp"
#include "answers.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        Integers primes;
        for (long long i = 0; i < n; ++i) {
            const auto [x, k] = read_line(in, {{"x", 2, 1'000'000}, {"k", 1, 1'000'000'000}});
            in.require(is_prime(x), "x is not prime");
            primes.push_back(x);
        }
        require_distinct(in, primes, "the prime");
    });
}
