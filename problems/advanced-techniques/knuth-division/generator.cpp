// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Values of all sizes side by side, which put the best cuts far from the middle.
Integers magnitudes(Random& random, long long count, long long low, long long high) {
    Integers values(count);
    for (long long& value : values) value = random.any_magnitude(low, high);
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write,
                              Shape{"magnitudes", with_maker(write, magnitudes)});
}
