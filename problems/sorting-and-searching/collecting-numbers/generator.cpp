// Generator: SIZE is n. Different values from 1 to n are a permutation.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

void write_permutation(Random& random, long long size, SequenceMaker make) {
    print_line(size);
    print_line(make(random, size, 1, size));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_maker(write_permutation, distinct_values)},
                     {"sorted", with_maker(write_permutation, sorted_values)},
                     {"reversed", with_maker(write_permutation, reversed_values)},
                     {"organ-pipe", with_maker(write_permutation, organ_pipe_values)},
                     {"zigzag", with_maker(write_permutation, zigzag_values)}});
}
