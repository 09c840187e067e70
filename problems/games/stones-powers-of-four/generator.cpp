// Generator: N is at most SIZE.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void any_pile(Random& random, long long size) { print_line(random.integer(1, size)); }

void lost_pile(Random& random, long long size) {
    print_line(heap_with_remainder(random, size, 5, random.pick(Integers{0, 2})));
}

// Around the largest power of four, where a new move becomes legal.
void near_power(Random& random, long long size) {
    long long power = 1;
    while (power <= size / 4) power *= 4;
    print_line(std::clamp(power + random.integer(-2, 2), 1LL, size));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_pile}, {"lost", lost_pile}, {"near-power", near_power}});
}
