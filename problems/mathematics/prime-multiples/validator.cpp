// Validator: n and k, and a line of k different primes up to n.
#include "toolkit.hpp"
#include "answers.hpp"
#include "primes.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 1'000'000'000'000'000'000}, {"k", 1, 20}});
        const Integers primes = read_sequence(in, k, {"a", 2, n});
        for (const long long a : primes) in.require(is_prime(a), "a is not prime");
        require_distinct(in, primes, "the prime");
    });
}
