// Generator: SIZE is the length of the longer array.
#include "toolkit.hpp"

using namespace toolkit;

void print_case(const Integers& a, const Integers& b) {
    print_line(a.size(), b.size());
    print_line(a);
    print_line(b);
}

// Unrelated orders. A share of 2 halves that array's length.
template <int share_a, int share_b>
void unrelated(Random& random, long long size) {
    const Integers a = random.permutation((size - 1) / share_a + 1, 1);
    print_case(a, random.permutation((size - 1) / share_b + 1, 1));
}

// A few swaps apart: a long answer, and a deep recursion for whoever recovers it that way.
void similar(Random& random, long long size) {
    const Integers a = random.permutation(size, 1);
    Integers b = a;
    for (long long swaps = size / 10; swaps > 0; --swaps) {
        const auto [first, last] = random.range(size);
        std::swap(b[first], b[last - 1]);
    }
    print_case(a, b);
}

void opposite(Random& random, long long size) {
    const Integers a = random.permutation(size, 1);
    print_case(a, Integers(a.rbegin(), a.rend()));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", unrelated<1, 1>},
                     {"longer-a", unrelated<1, 2>},
                     {"longer-b", unrelated<2, 1>},
                     {"similar", similar},
                     {"opposite", opposite}});
}
