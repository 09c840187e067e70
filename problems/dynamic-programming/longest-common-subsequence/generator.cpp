// Generator: SIZE is the length of the longer array.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(const Integers& a, const Integers& b) {
    print_line(a.size(), b.size());
    print_line(a);
    print_line(b);
}

// The second array draws on the values of the first, so that even huge values match.
void same_values(Random& random, long long size, SequenceMaker make) {
    Integers a = make(random, size, 1, kHighest);
    Integers b(size > 100 ? size : random.integer(1, size));
    for (long long& value : b) value = random.pick(a);
    if (random.one_in(2)) a.swap(b);
    print_case(a, b);
}

// No match, although each value of b equals one of a in its low 16 bits or as a float.
void apart(Random& random, long long size) {
    Integers a = high_values(random, size, 1, kHighest);
    for (long long& value : a) value -= 4;
    Integers b = a;
    for (long long& value : b) value += random.one_in(2) ? 4 : -65536;
    print_case(a, b);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, same_values, Shape{"apart", apart});
}
