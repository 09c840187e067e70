// Generator: SIZE bounds n, which cannot exceed the 78498 primes that there are.
#include "toolkit.hpp"
#include "divisor_values.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

enum class Kind { any, large_primes, square, high };

template <Kind kind>
void factors(Random& random, long long size) {
    const bool large = size > 100;
    Integers primes = all_primes(large || kind == Kind::large_primes ? 1'000'000 : 5 * size);
    random.shuffle(primes);
    primes.resize(std::min<long long>(count_for(random, size), std::ssize(primes)));
    print_line(primes.size());
    for (const long long prime : primes) {
        long long k = random.integer(1, large ? kHighest : size);
        if (kind == Kind::square) k += k % 2;
        if (kind == Kind::high) k = kHighest - random.integer(0, 3);
        print_line(prime, k);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", factors<Kind::any>},
                     {"large-primes", factors<Kind::large_primes>},
                     {"square", factors<Kind::square>},
                     {"high", factors<Kind::high>}});
}
