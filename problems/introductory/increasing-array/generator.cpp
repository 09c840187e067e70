// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// The highest value and then the lowest ones: the largest total.
Integers cliff(Random& random, long long count, long long low, long long high) {
    Integers values = low_values(random, count, low, high);
    values[0] = high;
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write, Shape{"cliff", with_maker(write, cliff)});
}
