// Generator: SIZE is t. Up to 100 it also bounds the coordinates, but for the shape extreme.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kFarthest = 1'000'000'000;

long long reach(long long size) { return size > 100 ? kFarthest : size; }

void any_cells(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) print_line(random.integers(2, 1, reach(size)));
}

// The ends of a layer, its corner, and the cells next to the corner.
void turns(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long layer = random.any_magnitude(1, reach(size));
        Integers cell{layer, random.pick(Integers{1, std::max(layer - 1, 1LL), layer})};
        random.shuffle(cell);
        print_line(cell);
    }
}

void extreme_cells(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) print_line(extreme_values(random, 2, 1, kFarthest));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_cells}, {"turns", turns}, {"extreme", extreme_cells}});
}
