// Generator: SIZE is n, except in the shape "short".
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000, kMostSums = 200'000;

void many_sums(Random& random, long long n, SequenceMaker make) {
    print_line(n, n < 18 ? random.integer(1, 1 << n) : std::min(n * n, kMostSums));
    print_line(make(random, n, -kHighest, kHighest));
}

// SIZE is k, and the array is just long enough, so that the search runs into its end.
void short_array(Random& random, long long k) {
    long long n = 1;
    while ((1 << n) < k) ++n;
    print_line(n, k);
    print_line(random.integers(n, -kHighest, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, many_sums, Shape{"short", short_array});
}
