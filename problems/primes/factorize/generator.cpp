// Generator: SIZE bounds both a and the number of queries.
#include "toolkit.hpp"
#include "primes.hpp"
#include "rho_traps.hpp"

using namespace toolkit;

constexpr long long kMostQueries = 100;

long long any_number(Random& random, long long size) { return random.any_magnitude(1, size); }

// Two primes near the root: the least factor is as large as it can be.
long long balanced(Random& random, long long size) {
    const long long one = large_prime(random, integer_root(size, 2));
    return one * large_prime(random, size / one);
}

// A power of a prime, half the time with another prime beside it. Rho's parts then share a factor.
long long power(Random& random, long long size) {
    const int degree = static_cast<int>(random.integer(2, 8));
    const int parts = degree + random.one_in(2);
    const long long prime = large_prime(random, integer_root(size, parts));
    long long product = 1;
    for (int i = 0; i < degree; ++i) product *= prime;
    return parts == degree ? product : product * large_prime(random, size / product);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", queries_of(kMostQueries, any_number)},
                     {"balanced", queries_of(kMostQueries, balanced)},
                     {"powers", queries_of(kMostQueries, power)},
                     {"rho-traps", queries_of(kMostQueries, rho_trap)}});
}
