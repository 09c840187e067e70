// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void both_alike(Random& random, long long size, SequenceMaker make) {
    print_line(size);
    print_line(make(random, size, 1, kHighest));
    print_line(make(random, size, 1, kHighest));
}

// One array falls from the top of the range, and the other is low. The best pair goes far beyond
// the best prefix of the first, to outweigh the one low element that it must take.
void dilution(Random& random, long long size) {
    Integers a = random.integers(size, 1, kHighest);
    std::sort(a.rbegin(), a.rend());
    Integers b = low_values(random, size, 1, kHighest);
    if (random.one_in(2)) a.swap(b);
    print_line(size);
    print_line(a);
    print_line(b);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, both_alike, Shape{"dilution", dilution});
}
