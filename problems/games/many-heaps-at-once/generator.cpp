// Generator: heaps of up to SIZE that are all even, all even but one or two, or anything.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

void make_all_even(Integers& heaps) {
    for (long long& heap : heaps) heap = std::max(heap - heap % 2, 2LL);
}

// The last heap is the easiest to overlook, and a second odd one keeps the total even.
void make_few_odd(Random& random, Integers& heaps) {
    --heaps.back();
    if (heaps.size() > 1 && random.one_in(2)) --heaps[random.integer(0, std::ssize(heaps) - 2)];
}

int main(int argc, char** argv) {
    return generate_heap_games(argc, argv, {HeapLimits{}, make_all_even, make_few_odd});
}
