// Generator: heaps of up to SIZE whose xor is 0, a single bit, or anything.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void unbalance_one_bit(Random& random, Integers& heaps) {
    flip_one_bit(random, heaps[random.integer(0, std::ssize(heaps) - 1)]);
}

int main(int argc, char** argv) {
    return generate_heap_games(argc, argv, {HeapLimits{}, cancel_xor, unbalance_one_bit});
}
