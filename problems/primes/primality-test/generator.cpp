// Generator: SIZE bounds both N and the number of queries.
#include "toolkit.hpp"
#include "primes.hpp"
#include "pseudoprimes.hpp"

using namespace toolkit;

constexpr long long kMostQueries = 100'000;
constexpr long long kRareQueries = 500;  // for numbers that take a search each

long long any_number(Random& random, long long size) { return random.any_magnitude(1, size); }

// The slowest input. The primes repeat, because finding 10^5 of them would take seconds.
void primes(Random& random, long long size) {
    Integers pool(std::min(size, 2000LL));
    for (long long& prime : pool) prime = large_prime(random, size);
    queries_of(kMostQueries, [&](Random&, long long) { return random.pick(pool); })(random, size);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", queries_of(kMostQueries, any_number)},
                     {"primes", primes},
                     {"carmichael", queries_of(kRareQueries, carmichael_number)},
                     {"many-liars", queries_of(kRareQueries, many_liars_number)},
                     {"pseudoprimes", queries_of(kRareQueries, strong_pseudoprime)}});
}
