// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1000;

void print_board(Random& random, Integers values) {
    random.shuffle(values);
    print_line(values.size());
    print_line(values);
}

// Changes the first value by one, if the total does not have this parity.
Integers with_parity(Integers values, int parity) {
    const long long total = std::accumulate(values.begin(), values.end(), 0LL);
    if (total % 2 != parity) values[0] += values[0] > 1 ? -1 : 1;
    return values;
}

void any_total(Random& random, long long size) {
    print_board(random, random_values(random, std::max(size, 2LL), 1, kHighest));
}

template <SequenceMaker make>
void even_total(Random& random, long long size) {
    print_board(random, with_parity(make(random, std::max(size, 2LL), 1, kHighest), 0));
}

// Even values, while half of the total is odd.
void no_split(Random& random, long long size) {
    Integers values = with_parity(random_values(random, std::max(size, 2LL), 1, kHighest / 2), 1);
    for (long long& value : values) value *= 2;
    print_board(random, values);
}

void largest(Random& random, long long size) {
    print_board(random, Integers(std::max(size, 2LL), kHighest));
}

// a copies of a + 1 and a + 1 copies of a: the only split keeps the two kinds apart.
void two_kinds(Random& random, long long size) {
    const long long a = std::max((size - 1) / 2, 1LL);
    Integers values(a, a + 1);
    values.resize(2 * a + 1, a);
    print_board(random, values);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_total},
                     {"even-total", even_total<random_values>},
                     {"high", even_total<high_values>},
                     {"no-split", no_split},
                     {"largest", largest},
                     {"two-kinds", two_kinds}});
}
