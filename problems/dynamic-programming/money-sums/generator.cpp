// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Powers of two, and after them the highest value: every amount up to nearly the largest total.
Integers powers(Random& random, long long count, long long, long long high) {
    Integers coins(count, high);
    for (long long i = 0; i < count && (1LL << i) < high; ++i) coins[i] = 1LL << i;
    random.shuffle(coins);
    return coins;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1000);
    return generate_sequences(argc, argv, write, Shape{"powers", with_maker(write, powers)});
}
