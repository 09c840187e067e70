// Generator: SIZE bounds n, which stops growing at 200000, and k, except in the shape "extreme".
#include "toolkit.hpp"
#include "rings.hpp"
#include "sequences.hpp"

using namespace toolkit;

long long most_children(long long size) { return std::min(size, 200'000LL); }

void any_game(Random& random, long long size) {
    const long long n = random.integer(1, most_children(size));
    print_line(n, random.integer(0, size));
}

// A tree over the seats is just full, or nearly half padding.
void near_power(Random& random, long long size) {
    const long long n = around_power_of_two(random, most_children(size));
    print_line(n, random.any_magnitude(0, size));
}

// The slowest input for a program that walks from child to child.
void long_skip(Random& random, long long size) {
    print_line(most_children(size), random.integer(size / 2, size));
}

void extreme(Random& random, long long size) {
    print_line(most_children(size), extreme_value(random, 0, 1'000'000'000));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_game},
                     {"near-power", near_power},
                     {"long-skip", long_skip},
                     {"extreme", extreme}});
}
