// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 500;

void print_case(long long a, const Integers& values) {
    print_line(values.size(), a);
    print_line(values);
}

// The average is one of the values.
auto around_a_value(SequenceMaker make) {
    return [make](Random& random, long long n) {
        const Integers values = make(random, n, 1, kHighest);
        print_case(random.pick(values), values);
    };
}

// Values at both ends and the average in the middle: the longest tables.
void opposite(Random& random, long long n) {
    print_case(kHighest / 2, extreme_values(random, n, 1, kHighest));
}

// The average is near one end, and half of the values are far from it.
void one_sided(Random& random, long long n) {
    const long long a = random.one_in(2) ? 2 : kHighest - 1;
    print_case(a, extreme_values(random, n, 1, kHighest));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", around_a_value(dense_values)},
                     {"wide", around_a_value(wide_values)},
                     {"opposite", opposite},
                     {"equal", around_a_value(equal_values)},
                     {"one-sided", one_sided}});
}
