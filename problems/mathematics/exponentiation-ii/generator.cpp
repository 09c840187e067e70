// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

template <bool large_base>
void towers(Random& random, long long size) {
    const long long high = size > 100 ? kHighest : size;
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long a = random.integer(0, large_base ? kHighest : high);
        print_line(a, random.integers(2, 0, high));
    }
}

// The ends of the range, and the neighbours of 500000003, the large prime factor of p - 1.
void special(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        Integers tower = extreme_values(random, 3, 0, kHighest);
        for (long long& value : tower) {
            if (random.one_in(4)) value = 500'000'003 + random.integer(-1, 1);
        }
        print_line(tower);
    }
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", towers<false>}, {"large-base", towers<true>}, {"special", special}});
}
