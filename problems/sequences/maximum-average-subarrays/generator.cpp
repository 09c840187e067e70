// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Two blocks of about half the array each, whose averages differ by at most about 8 / n^2.
Integers near_tie(Random& random, long long count, long long, long long high) {
    const long long level = high - random.integer(1, 9);
    Integers values(count, level);
    values[0] = values[std::min(count / 2 + 1, count - 1)] = level + 1;
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000);
    return generate_sequences(argc, argv, write, Shape{"near-tie", with_maker(write, near_tie)});
}
