// Generator: up to SIZE balls a stair. The even stairs are balanced or one bit off, and the odd
// ones stay random.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void balance_even_stairs(Integers& stairs) {
    Integers even;
    for (std::size_t i = 1; i < stairs.size(); i += 2) even.push_back(stairs[i]);
    cancel_xor(even);
    for (std::size_t i = 1; i < stairs.size(); i += 2) stairs[i] = even[i / 2];
}

void unbalance_even_stair(Random& random, Integers& stairs) {
    if (stairs.size() == 1) return;  // always lost
    flip_one_bit(random, stairs[2 * random.integer(1, std::ssize(stairs) / 2) - 1]);
}

int main(int argc, char** argv) {
    return generate_heap_games(argc, argv,
                               {{.smallest = 0}, balance_even_stairs, unbalance_even_stair});
}
