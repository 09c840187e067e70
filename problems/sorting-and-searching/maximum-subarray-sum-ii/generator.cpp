// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kLimit = 1'000'000'000;

// A large input allows at least a quarter of all the lengths, which is too many to try.
void wide_bounds(Random& random, long long size, SequenceMaker make) {
    const long long a = random.integer(1, size > 100 ? size / 4 : size);
    print_line(size, a, random.integer(size > 100 ? size / 2 : a, size));
    print_line(make(random, size, -kLimit, kLimit));
}

// Short subarrays with few lengths, so that both bounds matter.
void narrow(Random& random, long long size) {
    const long long a = random.integer(1, std::min(size, 5LL));
    print_line(size, a, std::min(size, a + random.integer(0, 4)));
    print_line(random_values(random, size, -kLimit, kLimit));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, wide_bounds, Shape{"narrow", narrow});
}
