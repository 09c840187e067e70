// Generator: SIZE is n.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kReach = 1'000'000;

// Rectangles within `reach` of the origin. One side, either way round, is at most `thickest`, and
// the other at most `longest`.
void write_rugs(Random& random, long long size, long long reach, long long thickest,
                long long longest) {
    const auto interval = [&](long long most) {
        const long long length = random.integer(1, std::min(most, 2 * reach));
        const long long begin = random.integer(-reach, reach - length);
        return Range{begin, begin + length};
    };
    print_line(size);
    while (size--) {
        Range x = interval(thickest);
        Range y = interval(longest);
        if (random.one_in(2)) std::swap(x, y);
        print_line(x.first, y.first, x.second, y.second);
    }
}

// Few coordinates: shared sides and equal rectangles.
void dense(Random& random, long long size) {
    long long reach = 1;
    while (reach * reach < size) ++reach;
    write_rugs(random, size, reach, 3, 3);
}

// Long thin rectangles both ways, which cross very often and leave very many holes.
void crossing(Random& random, long long size) {
    write_rugs(random, size, kReach, 2 * kReach / size, 2 * kReach);
}

// All hold the origin, and the wider ones are lower: deep layers, yet each adds some area.
void staircase(Random& random, long long size) {
    std::array<Integers, 4> reaches;
    for (Integers& values : reaches) {
        values = random.distinct(size, 1, kReach);
        std::sort(values.begin(), values.end());
    }
    print_line(size);
    for (const long long i : random.permutation(size)) {
        print_line(-reaches[0][i], -reaches[1][size - 1 - i], reaches[2][i],
                   reaches[3][size - 1 - i]);
    }
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random",
          [](Random& random, long long size) { write_rugs(random, size, size, size, size); }},
         {"wide", [](Random& random,
                     long long size) { write_rugs(random, size, kReach, 2 * kReach, 2 * kReach); }},
         {"dense", dense},
         {"crossing", crossing},
         {"staircase", staircase}});
}
