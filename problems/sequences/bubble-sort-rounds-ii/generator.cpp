// Generator: SIZE is n. Most shapes stop the sort well before it is done.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(long long rounds, const Integers& values) {
    print_line(values.size(), rounds);
    print_line(values);
}

void part_way(Random& random, long long size, SequenceMaker make) {
    const long long rounds = random.integer(size / 8, size / 2);
    print_case(rounds, make(random, size, 1, kHighest));
}

void few_rounds(Random& random, long long size) {
    const long long rounds = random.integer(0, 3);
    print_case(rounds, random_values(random, size, 1, kHighest));
}

// The most rounds, on an array that needs n - 1 of them.
void endless(Random& random, long long size) {
    print_case(kHighest, reversed_values(random, size, 1, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, part_way, Shape{"few-rounds", few_rounds},
                              Shape{"endless", endless});
}
