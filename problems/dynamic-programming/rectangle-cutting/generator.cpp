// Generator: SIZE is the longer side.
#include "toolkit.hpp"

using namespace toolkit;

void print_sides(Random& random, long long longer, long long low, long long high) {
    Integers sides{longer, std::clamp(random.integer(low, high), 1LL, longer)};
    random.shuffle(sides);
    print_line(sides);
}

void any_sheet(Random& random, long long size) { print_sides(random, size, 1, size); }

// The largest square leaves a thin strip, which takes many cuts.
void nearly_square(Random& random, long long size) {
    print_sides(random, size, size - 3, size - 1);
}

void thin(Random& random, long long size) { print_sides(random, size, 3, 9); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_sheet}, {"nearly-square", nearly_square}, {"thin", thin}});
}
