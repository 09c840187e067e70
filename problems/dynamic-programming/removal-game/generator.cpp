// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Low and high cards in turn: one player gets all the high ones, which is the largest lead.
Integers alternating(Random& random, long long count, long long low, long long high) {
    Integers cards = low_values(random, count, low, high);
    for (long long i = 1; i < count; i += 2) cards[i] = -cards[i];
    return cards;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(-1'000'000'000, 1'000'000'000);
    return generate_sequences(argc, argv, write,
                              Shape{"alternating", with_maker(write, alternating)});
}
