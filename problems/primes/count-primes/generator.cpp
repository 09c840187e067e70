// Generator: SIZE bounds N. The shapes put N where the count or the number of rounds changes.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

void upper_half(Random& random, long long size) { print_line(random.integer(size / 2 + 1, size)); }

void prime(Random& random, long long size) { print_line(large_prime(random, size)); }

void square(Random&, long long size) { print_line(prime_square_at_most(size)); }

void below_square(Random&, long long size) {
    print_line(std::max(1LL, prime_square_at_most(size) - 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", upper_half},
                     {"prime", prime},
                     {"square", square},
                     {"below-square", below_square}});
}
