// Generator: SIZE bounds n, the number of tests and, except in the shape "huge-step", k.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostTests = 1000;
constexpr long long kShare = 2'000'000 / kMostTests;  // of the sum of min(m, k), for each test

void few_tests(Random& random, long long size) {
    const long long tests = random.integer(1, std::min(size, 5LL));
    print_line(tests);
    for (long long test = 0; test < tests; ++test) {
        const long long n = random.integer(1, size);
        const long long m = random.integer(1, n);
        print_line(n, m, random.any_magnitude(1, m <= kShare ? size : kShare));
    }
}

// Small k, so that jumps are long, and m at any distance from either end.
void short_step(Random& random, long long size) {
    const long long tests = std::min(size, kMostTests);
    print_line(tests);
    for (long long test = 0; test < tests; ++test) {
        const long long n = random.integer(1, size);
        const long long rank = random.any_magnitude(1, n);
        const long long m = random.one_in(2) ? rank : n + 1 - rank;
        print_line(n, m, random.any_magnitude(1, std::min(size, 100LL)));
    }
}

// Large k in rings of every magnitude, so that one count may take very many laps.
void long_step(Random& random, long long size) {
    const long long tests = std::min(size, kMostTests);
    print_line(tests);
    for (long long test = 0; test < tests; ++test) {
        const long long n = random.any_magnitude(1, size);
        const long long m = random.integer(1, std::min(n, kShare));
        print_line(n, m, size + 1 - random.any_magnitude(1, size));
    }
}

// The survivors of the largest rings, with the sum of k spread evenly: the most laps there can be.
void slowest(Random& random, long long size) {
    const long long tests = std::min(size, kMostTests);
    print_line(tests);
    for (const long long n : random.permutation(tests, size - tests + 1)) {
        print_line(n, n, std::min(size, kShare));
    }
}

// A step that overflows 32 bits, and any product of 64, even in a ring of three.
void huge_step(Random& random, long long size) {
    constexpr long long kLongestStep = 1'000'000'000'000'000'000;
    const long long m = random.integer(1, std::min(size, kShare));
    print_line(1);
    print_line(size, m, kLongestStep - random.any_magnitude(0, size - 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", few_tests},
                     {"short-step", short_step},
                     {"long-step", long_step},
                     {"slowest", slowest},
                     {"huge-step", huge_step}});
}
