// Generator: SIZE bounds b - a. The first two shapes also keep b below it.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000'000'000'000;

void print_range(long long one, long long other) {
    print_line(std::max(0LL, std::min(one, other)), std::min(kHighest, std::max(one, other)));
}

// A random number is seldom good for more than a few digits, which leaves its later places
// untested.
long long good_number(Random& random, long long highest) {
    long long number = 0;
    while (number < highest / 10) {
        number = 10 * number + (number + random.integer(1, 9)) % 10;
    }
    return number;
}

void any_ends(Random& random, long long size) {
    const long long one = random.any_magnitude(0, size);
    print_range(one, random.integer(0, size));
}

void good_ends(Random& random, long long size) {
    const long long one = good_number(random, size);
    print_range(one, good_number(random, size));
}

void around(Random& random, long long size, long long middle) {
    const long long below = random.integer(0, size / 2);
    print_range(middle - below, middle + random.integer(0, size / 2));
}

// Huge ends that a brute force can still check.
void window(Random& random, long long size) { around(random, size, good_number(random, kHighest)); }

// The ends have different lengths.
void around_a_power(Random& random, long long size) {
    long long power = 1;
    for (long long zeros = random.any_magnitude(1, 18); zeros > 0; --zeros) power *= 10;
    around(random, size, power);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_ends},
                     {"good-ends", good_ends},
                     {"window", window},
                     {"around-a-power", around_a_power}});
}
