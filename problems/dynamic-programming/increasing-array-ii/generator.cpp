// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// A rising trend under noise, so that the best array has many short flat stretches.
Integers noisy_climb(Random& random, long long count, long long low, long long high) {
    const long long step = (high - low) / (count + 20);
    Integers values = random.integers(count, low, low + 20 * step);
    for (long long i = 0; i < count; ++i) values[i] += i * step;
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write,
                              Shape{"noisy-climb", with_maker(write, noisy_climb)});
}
