// Generator: SIZE is n. Up to 100 it bounds the coordinates too, except in the shape "extreme".
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kFarthest = 1'000'000'000;

long long farthest(long long n) { return n > 100 ? kFarthest : n; }

void any(Random& random, long long n) {
    print_line(n);
    for (long long i = 0; i < n; ++i) print_line(random.integers(2, 1, farthest(n)));
}

// Every square of a block at the corner.
void corner(Random&, long long n) {
    long long side = 1;
    while (side * side < n) ++side;
    print_line(n);
    for (long long i = 0; i < n; ++i) print_line(i / side + 1, i % side + 1);
}

// Near the board's edges, its diagonal, and the lines where one coordinate is twice the other.
void borders(Random& random, long long n) {
    print_line(n);
    for (long long i = 0; i < n; ++i) {
        const long long x = random.integer(1, farthest(n));
        const long long line = random.pick(Integers{1, x / 2, x});
        Integers square{x, std::clamp(line + random.integer(-3, 3), 1LL, kFarthest)};
        random.shuffle(square);
        print_line(square);
    }
}

void extreme(Random& random, long long n) {
    print_line(n);
    for (long long i = 0; i < n; ++i) print_line(extreme_values(random, 2, 1, kFarthest));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", any}, {"corner", corner}, {"borders", borders}, {"extreme", extreme}});
}
