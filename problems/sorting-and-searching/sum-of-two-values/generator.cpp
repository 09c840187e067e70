// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(long long x, const Integers& values) {
    print_line(values.size(), std::clamp(x, 1LL, kHighest));
    print_line(values);
}

// The target is the sum of two values, or of one value with itself, or misses it by one.
void near_a_sum(Random& random, long long size, SequenceMaker make) {
    const Integers values = make(random, size, 1, kHighest);
    long long x = random.pick(values);
    x += random.pick(values);
    print_case(x + random.one_in(3), values);
}

// Even values and an odd target, which leaves no early exit. One odd value makes a single pair.
void even_values(Random& random, long long size, bool one_pair) {
    Integers values = distinct_values(random, size, 1, kHighest / 2 - 1);
    for (long long& value : values) value *= 2;
    const long long x = *std::max_element(values.begin(), values.end()) + 1;
    if (one_pair) values.back() = x - random.pick(values);
    print_case(x, values);
}

// All the values share a bucket, and none is large enough to be in a pair.
template <HashTable table>
void colliding(Random& random, long long size) {
    const Integers values = colliding_keys<table>(random, size, 1, kHighest / 2 - 1);
    print_case(kHighest, values);
}

int main(int argc, char** argv) {
    return generate_sequences(
        argc, argv, near_a_sum,
        Shape{"no-pair", [](Random& random, long long size) { even_values(random, size, false); }},
        Shape{"one-pair", [](Random& random, long long size) { even_values(random, size, true); }},
        Shape{"colliding", colliding<HashTable::gcc_9>},
        Shape{"colliding-reserved", colliding<HashTable::reserved>});
}
