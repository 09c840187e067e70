// Generator: SIZE bounds N. The stride is never so short that over 10^6 primes are listed.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

constexpr long long kMostListed = 1'000'000;

long long shortest_stride(long long limit) {
    return std::max(1LL, (prime_count(limit) + kMostListed - 1) / kMostListed);
}

void any_stride(Random& random, long long size) {
    const long long limit = random.integer(1, size);
    const long long stride = random.any_magnitude(shortest_stride(limit), limit);
    print_line(limit, stride, random.integer(0, stride - 1));
}

// The longest output that this limit allows.
void dense(Random& random, long long limit) {
    const long long stride = shortest_stride(limit);
    print_line(limit, stride, random.integer(0, stride - 1));
}

void prime_end(Random& random, long long size) { dense(random, large_prime(random, size)); }

void square_end(Random& random, long long size) { dense(random, prime_square_at_most(size)); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_stride},
                     {"dense", dense},
                     {"prime-end", prime_end},
                     {"square-end", square_end}});
}
