// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// In a large input k is at most n / 3, since with more the largest element tends to be the answer.
void many_parts(Random& random, long long size, SequenceMaker make) {
    print_line(size, random.integer(1, size > 20 ? size / 3 : size));
    print_line(make(random, size, 1, kHighest));
}

// Sums far past 32 bits.
void few_parts(Random& random, long long size) {
    print_line(size, random.integer(1, std::min(size, 3LL)));
    print_line(wide_values(random, size, kHighest / 2, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, many_parts, Shape{"few-parts", few_parts});
}
