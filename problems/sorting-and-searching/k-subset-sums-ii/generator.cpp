// Generator: SIZE is n, except in the shape "short".
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000, kMostSums = 200'000;

// C(n, m), or kMostSums if that is less.
long long choices(long long n, long long m) {
    long long count = 1;
    for (long long i = 1; i <= m && count < kMostSums; ++i) count = count * (n - m + i) / i;
    return std::min(count, kMostSums);
}

void print_case(long long m, long long k, const Integers& values) {
    print_line(values.size(), m, k);
    print_line(values);
}

void any_size(Random& random, long long size, SequenceMaker make) {
    const long long n = std::max(size, 2LL), m = random.integer(1, n - 1);
    const long long k = n < 18 ? random.integer(1, choices(n, m)) : choices(n, m);
    print_case(m, k, make(random, n, -kHighest, kHighest));
}

// Every element moves in turn: the deepest search.
void all_but_one(Random& random, long long size) {
    const long long n = std::max(size, 2LL);
    print_case(n - 1, n, random.integers(n, -kHighest, kHighest));
}

// SIZE is k, and the array is just long enough, so that the elements get in each other's way.
void short_array(Random& random, long long k) {
    long long n = 2;
    while (choices(n, n / 2) < k) ++n;
    print_case(n / 2, k, random.integers(n, -kHighest, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, any_size, Shape{"all-but-one", all_but_one},
                              Shape{"short", short_array});
}
