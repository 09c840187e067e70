// Generator: SIZE is t. In the shape "random" it bounds the grid and the steps too.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kSide = 1'000'000'000, kSteps = kSide * kSide;

void small_grids(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const Integers sides = random.integers(2, 2, t + 2);
        print_line(sides, random.integer(0, 20 * t));
    }
}

void huge(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const long long n = random.any_magnitude(2, kSide), m = random.any_magnitude(2, kSide);
        print_line(n, m, random.integer(0, kSteps));
    }
}

// The crossings share a factor, and the ball stops within a step of a corner.
void near_a_corner(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const long long factor = random.any_magnitude(1, kSide - 1);
        const Integers parts = random.integers(2, 1, (kSide - 1) / factor);
        const long long between = factor * std::lcm(parts[0], parts[1]);
        const long long corner = between * random.integer(1, (kSteps - 1) / between);
        print_line(factor * parts[0] + 1, factor * parts[1] + 1, corner + random.integer(-1, 1));
    }
}

// A grid that may be huge in either direction, and only a few steps.
void short_run(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const long long n = random.any_magnitude(2, kSide), m = random.any_magnitude(2, kSide);
        print_line(n, m, random.any_magnitude(0, 100 * t));
    }
}

// Every turn is in a corner.
void squares(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const long long n = random.integer(2, t + 2);
        print_line(n, n, random.integer(0, 5 * n));
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", small_grids},
                     {"short-run", short_run},
                     {"squares", squares},
                     {"huge", huge},
                     {"near-a-corner", near_a_corner}});
}
