// Generator: SIZE is n. Random values are seldom subsets of each other, so two shapes bias the
// bits.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000);
    return generate_sequences(argc, argv, write,
                              Shape{"few-bits", with_maker(write, few_bits_values)},
                              Shape{"many-bits", with_maker(write, many_bits_values)});
}
