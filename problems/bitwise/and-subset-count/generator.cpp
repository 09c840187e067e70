// Generator: SIZE is n, which also bounds the values. The shape many-bits keeps the ands above 0.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

using namespace toolkit;

void write_up_to_n(Random& random, long long size, SequenceMaker make) {
    counted_sequence(0, size)(random, size, make);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, write_up_to_n,
                              Shape{"few-bits", with_maker(write_up_to_n, few_bits_values)},
                              Shape{"many-bits", with_maker(write_up_to_n, many_bits_values)});
}
