// Generator: SIZE is the number of tests, and bounds the sides, though one may reach 2.
#include "toolkit.hpp"

using namespace toolkit;

enum class Sides { any, narrow, largest };
enum class Ends { any, coloured, corners, close };  // all but the first have the right colours

Integers draw_sides(Random& random, long long longest, Sides kind) {
    const long long shortest = kind == Sides::largest ? std::max(longest - 1, 1LL) : 1;
    Integers sides = random.integers(2, shortest, longest);
    if (kind == Sides::narrow)
        sides[0] = std::min(longest, random.pick(Integers{1, 2, 2, 3, 3, 3, 4}));
    sides[1] = std::max(sides[1], 2LL);
    random.shuffle(sides);
    return sides;
}

long long draw_coordinate(Random& random, long long side, Ends kind) {
    if (kind != Ends::corners) return random.integer(1, side);
    const long long near = random.integer(1, std::min(side, 2LL));
    return random.one_in(2) ? near : side + 1 - near;
}

Integers draw_ends(Random& random, const Integers& sides, Ends kind) {
    while (true) {
        Integers ends;
        for (int i = 0; i < 4; ++i) ends.push_back(draw_coordinate(random, sides[i % 2], kind));
        const long long distance = std::abs(ends[0] - ends[2]) + std::abs(ends[1] - ends[3]);
        if (distance == 0 || (kind == Ends::close && distance > 3)) continue;
        const long long black = (ends[0] + ends[1]) % 2 + (ends[2] + ends[3]) % 2;
        if (kind == Ends::any || black == 1 - sides[0] * sides[1] % 2) return ends;
    }
}

auto tests_with(Sides side_kind, Ends end_kind) {
    return [=](Random& random, long long size) {
        print_line(size);
        for (long long i = 0; i < size; ++i) {
            const Integers sides = draw_sides(random, std::min(size, 50LL), side_kind);
            print_line(sides, draw_ends(random, sides, end_kind));
        }
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", tests_with(Sides::any, Ends::any)},
                     {"coloured", tests_with(Sides::any, Ends::coloured)},
                     {"narrow", tests_with(Sides::narrow, Ends::coloured)},
                     {"corners", tests_with(Sides::any, Ends::corners)},
                     {"close", tests_with(Sides::narrow, Ends::close)},
                     {"largest", tests_with(Sides::largest, Ends::coloured)}});
}
