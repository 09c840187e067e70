// Generator: SIZE is n, and a is at most 10 SIZE, but for the shape ends.
#include "toolkit.hpp"

using namespace toolkit;

void any_pairs(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long a = random.integer(0, 10 * size);
        print_line(a, random.integer(0, a));
    }
}

// Both b and a - b are large: the longest products.
void middle(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long a = random.integer(9 * size, 10 * size);
        print_line(a, a / 2 + random.integer(-size, size));
    }
}

// The last rows of the triangle, near their ends.
void ends(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long a = 1'000'000 - random.any_magnitude(0, size);
        const long long b = random.any_magnitude(0, size);
        print_line(a, random.one_in(2) ? b : a - b);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_pairs}, {"middle", middle}, {"ends", ends}});
}
