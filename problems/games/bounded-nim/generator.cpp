// Generator: heaps of up to SIZE. In the lost positions only the two lowest bits cancel, so that
// ordinary Nim would call them won.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void cancel_remainders(Integers& heaps) {
    Integers remainders;
    for (const long long heap : heaps) remainders.push_back(heap % 4);
    cancel_xor(remainders);
    for (std::size_t i = 0; i < heaps.size(); ++i) heaps[i] += remainders[i] - heaps[i] % 4;
}

void change_last_remainder(Random& random, Integers& heaps) {
    heaps.back() ^= random.integer(1, 3);
}

int main(int argc, char** argv) {
    return generate_heap_games(argc, argv,
                               {HeapLimits{}, cancel_remainders, change_last_remainder});
}
