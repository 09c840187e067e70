// Generator: SIZE bounds both N and the number of queries.
#include "toolkit.hpp"
#include "primes.hpp"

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

// A product of primes m * k + 1, one for each multiplier m. Gives size where the search finds none.
long long linked_product(Random& random, long long size, const Integers& multipliers) {
    long long room = size;
    for (const long long multiplier : multipliers) room /= multiplier;
    if (room == 0) return size;
    const long long bound = integer_root(room, static_cast<int>(multipliers.size()));
    for (long long k = random.integer(0, bound - 1); k > 0; --k) {
        const auto gives_prime = [k](long long multiplier) { return is_prime(multiplier * k + 1); };
        if (!std::all_of(multipliers.begin(), multipliers.end(), gives_prime)) continue;
        long long product = 1;
        for (const long long multiplier : multipliers) product *= multiplier * k + 1;
        return product;
    }
    return size;
}

// Passes Fermat's test for every base coprime to it.
long long carmichael(Random& random, long long size) {
    return linked_product(random, size, {6, 12, 18});
}

// p (2p - 1) passes the strong test for up to a quarter of the bases, the most possible.
long long many_liars(Random& random, long long size) {
    return linked_product(random, size, {2, 4});
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", queries_of(kMostQueries, any_number)},
                     {"primes", primes},
                     {"carmichael", queries_of(kRareQueries, carmichael)},
                     {"many-liars", queries_of(kRareQueries, many_liars)}});
}
