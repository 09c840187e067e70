// Generator: SIZE is n. Only the shapes whose values all differ are offered.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// A pyramid upside down, from the top of the range: the most moves.
Integers valley(Random& random, long long count, long long low, long long high) {
    Integers values = organ_pipe_values(random, count, low, high);
    for (long long& value : values) value = low + high - value;
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, kHighest);
    return generate(argc, argv,
                    {{"distinct", with_maker(write, distinct_values)},
                     {"sorted", with_maker(write, sorted_values)},
                     {"reversed", with_maker(write, reversed_values)},
                     {"organ-pipe", with_maker(write, organ_pipe_values)},
                     {"zigzag", with_maker(write, zigzag_values)},
                     {"valley", with_maker(write, valley)}});
}
