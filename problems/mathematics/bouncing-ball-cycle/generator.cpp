// Generator: SIZE is t. Except in "huge" and "common-factor", the sides grow with it.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kSide = 1'000'000'000;

void print_grids(Random& random, long long t, long long longest) {
    print_line(t);
    while (t--) print_line(random.integers(2, 2, longest));
}

// n - 1 and m - 1 share a factor of any magnitude, so the ball misses most cells.
void common_factor(Random& random, long long t) {
    print_line(t);
    while (t--) {
        const long long g = random.any_magnitude(2, kSide - 1);
        Integers sides = random.integers(2, 1, (kSide - 1) / g);
        for (long long& side : sides) side = side * g + 1;
        print_line(sides);
    }
}

// As above, on grids that are small enough to simulate.
void small_factor(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        const long long g = random.integer(2, 6);
        const Integers parts = random.integers(2, 1, t);
        print_line(g * parts[0] + 1, g * parts[1] + 1);
    }
}

// Two to four rows or columns, so that most cells are on the border.
void thin(Random& random, long long t) {
    print_line(t);
    for (int i = 0; i < t; ++i) {
        Integers sides = random.integers(2, 2, 4);
        sides[i % 2] = random.integer(2, 10 * t);
        print_line(sides);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", [](Random& random, long long t) { print_grids(random, t, t + 2); }},
                     {"huge", [](Random& random, long long t) { print_grids(random, t, kSide); }},
                     {"common-factor", common_factor},
                     {"small-factor", small_factor},
                     {"thin", thin}});
}
