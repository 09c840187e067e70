// Generator: SIZE is n, but at least 3.
#include "toolkit.hpp"

using namespace toolkit;

using Maker = Integers (*)(Random&, long long n);

template <Maker make>
void shuffled(Random& random, long long size) {
    Integers values = make(random, std::max(size, 3LL));
    random.shuffle(values);
    print_line(values.size());
    print_line(values);
}

Integers uniform(Random& random, long long n) {
    return random.distinct(n, 1, std::max(n, ((1LL << n) - 2) / n));
}

// The powers of two, with the last one less: only one pair of subsets shares a sum.
Integers one_pair(Random&, long long n) {
    Integers values(n);
    for (int i = 0; i < n; ++i) values[i] = 1LL << i;
    --values.back();
    return values;
}

// The last power is lowered further. Its binary digits give the only solution.
Integers one_solution(Random& random, long long n) {
    Integers values = one_pair(random, n);
    values.back() -= random.any_magnitude(0, (1LL << (n - 2)) - 2);
    return values;
}

// Each of the larger powers is a little low, so that equal sums are rare.
Integers near_powers(Random& random, long long n) {
    Integers values = one_pair(random, n);
    for (long long i = std::max(n - 6, 4LL); i < n; ++i) values[i] -= random.integer(0, 6);
    return values;
}

// Multiples of a large power of two: all the subsets have the same low bits.
Integers multiples(Random& random, long long n) {
    Integers values = random.permutation(n, 1);
    for (long long& value : values) value <<= std::max(n - 10, 0LL);
    return values;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", shuffled<uniform>},
                     {"one-pair", shuffled<one_pair>},
                     {"one-solution", shuffled<one_solution>},
                     {"near-powers", shuffled<near_powers>},
                     {"multiples", shuffled<multiples>}});
}
