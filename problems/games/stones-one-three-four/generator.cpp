// Generator: N is at most SIZE.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void any_pile(Random& random, long long size) { print_line(random.integer(1, size)); }

// Only two piles in seven are lost, so they get a shape of their own.
void lost_pile(Random& random, long long size) {
    print_line(heap_with_remainder(random, size, 7, random.pick(Integers{0, 2})));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_pile}, {"lost", lost_pile}});
}
