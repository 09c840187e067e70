// Generator: SIZE bounds t and n. For the shape near-limit it bounds the distance from 10^12.
#include "toolkit.hpp"
#include "primes.hpp"
#include "pseudoprimes.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000'000;

long long before(long long candidate) { return std::max(1LL, candidate - 1); }

long long any(Random& random, long long size) { return random.integer(1, size); }

// A prime, or the number just before one.
long long prime(Random& random, long long size) {
    const long long n = large_prime(random, size);
    return random.one_in(2) ? n : before(n);
}

// In the next two shapes, the first candidate is a composite that is easy to take for a prime.
long long square(Random& random, long long size) {
    return before(prime_square_at_most(any(random, size)));
}

long long pseudoprime(Random& random, long long size) {
    const std::array makers = {carmichael_number, many_liars_number, strong_pseudoprime};
    const auto make = random.pick(makers);
    return before(make(random, size));
}

long long near_limit(Random& random, long long size) { return kHighest + 1 - any(random, size); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", queries_of(20, any)},
                     {"prime", queries_of(20, prime)},
                     {"square", queries_of(20, square)},
                     {"pseudoprime", queries_of(20, pseudoprime)},
                     {"near-limit", queries_of(20, near_limit)}});
}
