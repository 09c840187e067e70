// Generator: SIZE is n. Most small inputs ask for few products, and the others for about 10^9.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void write_order(Random& random, long long size, SequenceMaker make) {
    const bool huge = size > 100 || random.one_in(6);
    print_line(size, huge ? kHighest - random.integer(0, 1000) : random.integer(1, 5 * size));
    print_line(make(random, size, 1, kHighest));
}

int main(int argc, char** argv) { return generate_sequences(argc, argv, write_order); }
