// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kLongest = 1'000'000'000;

void print_pieces(Random& random, Integers pieces) {
    random.shuffle(pieces);
    print_line(std::accumulate(pieces.begin(), pieces.end(), 0LL), pieces.size());
    print_line(pieces);
}

void short_stick(Random& random, long long n) {
    const long long x = random.integer(n, std::min(n * n + 3, kLongest));
    print_pieces(random, random.partition(x, n));
}

void longest(Random& random, long long n) { print_pieces(random, random.partition(kLongest, n)); }

// The largest cost.
void equal(Random& random, long long n) { print_pieces(random, Integers(n, kLongest / n)); }

void skewed(Random& random, long long n) {
    Integers pieces(n);
    for (long long& piece : pieces) piece = random.any_magnitude(1, kLongest / n);
    print_pieces(random, pieces);
}

// The deepest tree.
void fibonacci(Random& random, long long n) {
    Integers pieces(n, 1);
    for (int i = 2; i < std::min(n, 42LL); ++i) pieces[i] = pieces[i - 1] + pieces[i - 2];
    print_pieces(random, pieces);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", short_stick},
                     {"longest", longest},
                     {"equal", equal},
                     {"skewed", skewed},
                     {"fibonacci", fibonacci}});
}
