// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Multiples of n, so that every subarray counts.
Integers multiples(Random& random, long long count, long long low, long long high) {
    Integers values = random_values(random, count, low / count, high / count);
    for (long long& value : values) value *= count;
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(-1'000'000'000, 1'000'000'000);
    return generate_sequences(argc, argv, write, Shape{"multiples", with_maker(write, multiples)});
}
