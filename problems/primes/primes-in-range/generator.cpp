// Generator: SIZE bounds N, except that N is at least 2, as the range must hold a prime.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

void print_range_ending_at(Random& random, long long end) {
    const long long high = std::max(end, 2LL);
    print_line(random.integer(1, prime_at_most(high)), high);
}

void any_range(Random& random, long long size) {
    print_range_ending_at(random, random.integer(1, size));
}

void whole(Random&, long long size) { print_line(1, std::max(size, 2LL)); }

// Both ends belong in the output.
void prime_ends(Random& random, long long size) {
    const long long high = large_prime(random, std::max(size, 2LL));
    print_line(large_prime(random, high), high);
}

void square_end(Random& random, long long size) {
    print_range_ending_at(random, prime_square_at_most(size));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_range},
                     {"whole", whole},
                     {"prime-ends", prime_ends},
                     {"square-end", square_end}});
}
