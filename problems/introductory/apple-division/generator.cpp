// Generator: SIZE is the number of apples.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// One apple outweighs all the others, so the baskets hold very different numbers of apples.
Integers one_heavy(Random& random, long long count, long long low, long long high) {
    Integers weights = random.integers(count, low, high / count);
    weights[random.integer(0, count - 1)] = high;
    return weights;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write, Shape{"one-heavy", with_maker(write, one_heavy)});
}
