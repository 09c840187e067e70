// Generator: SIZE is n.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kLongest = 1'000'000'000;

void print_case(long long x, const Integers& lights) {
    print_line(x, lights.size());
    print_line(lights);
}

void roomy(Random& random, long long size, SequenceMaker make) {
    const long long x = value_bound(size + 1, kLongest);
    print_case(x, make(random, size, 1, x - 1));
}

// A light at every position, which gives many equal lengths.
void crowded(Random& random, long long size) { print_case(size + 1, random.permutation(size, 1)); }

void long_street(Random& random, long long size) {
    print_case(kLongest, random.distinct(size, 1, kLongest - 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_maker(roomy, distinct_values)},
                     {"sorted", with_maker(roomy, sorted_values)},
                     {"reversed", with_maker(roomy, reversed_values)},
                     {"zigzag", with_maker(roomy, zigzag_values)},
                     {"crowded", crowded},
                     {"long-street", long_street}});
}
