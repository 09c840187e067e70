// Generator: SIZE bounds n, but for the shape huge, where it bounds k.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000'000'000'000;

// Up to `most` different primes, each the largest one up to a drawn number.
template <class Draw>
Integers primes_from(long long most, Draw draw) {
    Integers primes;
    for (int tries = 0; tries < 100 && std::ssize(primes) < most; ++tries) {
        const long long prime = prime_at_most(draw());
        if (std::count(primes.begin(), primes.end(), prime) == 0) primes.push_back(prime);
    }
    return primes;
}

void print_case(Random& random, long long n, Integers primes) {
    random.shuffle(primes);
    print_line(n, primes.size());
    print_line(primes);
}

long long any_n(Random& random, long long size) {
    return std::max(2LL, random.integer(size / 2, size));
}

void mixed(Random& random, long long n, long long most) {
    print_case(random, n, primes_from(most, [&] { return random.any_magnitude(2, n); }));
}

void any(Random& random, long long size) {
    const long long n = any_n(random, size);
    mixed(random, n, size > 5000 ? 20 : random.integer(1, 12));
}

void huge(Random& random, long long size) { mixed(random, kHighest, std::min(size, 12LL)); }

// The most subsets whose product is at most n.
void smallest(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    long long next = 2;
    print_case(random, n, primes_from(20, [&] { return std::min(next++, n); }));
}

void large(Random& random, long long size) {
    const long long n = any_n(random, size);
    print_case(random, n, primes_from(20, [&] { return random.integer(2, n); }));
}

// n is the product of all the primes, or one less.
void product(Random& random, long long size) {
    const long long bound = 2 + integer_root(size, 4);
    Integers primes;
    long long n = 1;
    for (const long long prime : primes_from(20, [&] { return random.any_magnitude(2, bound); })) {
        if (n > 1 && prime > size / n) continue;
        n *= prime;
        primes.push_back(prime);
    }
    if (primes.size() > 1) n -= random.integer(0, 1);
    print_case(random, n, primes);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any},
                     {"smallest", smallest},
                     {"large", large},
                     {"product", product},
                     {"huge", huge}});
}
