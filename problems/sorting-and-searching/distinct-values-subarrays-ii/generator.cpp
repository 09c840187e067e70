// Generator: SIZE is n. k is at most the number of different values, so that it matters.
#include "toolkit.hpp"
#include "repeats.hpp"

using namespace toolkit;

void write_with_k(Random& random, long long size, SequenceMaker make) {
    const Integers values = make(random, size, 1, 1'000'000'000);
    Integers sorted = values;
    std::sort(sorted.begin(), sorted.end());
    const long long different = std::unique(sorted.begin(), sorted.end()) - sorted.begin();
    print_line(size, random.integer(different / 8 + 1, different));
    print_line(values);
}

int main(int argc, char** argv) { return generate_repeats(argc, argv, write_with_k); }
