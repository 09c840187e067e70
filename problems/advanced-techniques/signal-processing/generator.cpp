// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

void print_case(const Integers& signal, const Integers& mask) {
    print_line(signal.size(), mask.size());
    print_line(signal);
    print_line(mask);
}

void two_sequences(Random& random, long long size, SequenceMaker make) {
    const Integers signal = make(random, count_for(random, size), 1, 100);
    print_case(signal, make(random, count_for(random, size), 1, 100));
}

void short_mask(Random& random, long long size) {
    const Integers signal = random.integers(size, 1, 100);
    print_case(signal, random.integers(std::min(size, 7LL), 1, 100));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, two_sequences, Shape{"short-mask", short_mask});
}
