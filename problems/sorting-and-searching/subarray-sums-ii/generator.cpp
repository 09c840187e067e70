// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kLimit = 1'000'000'000;

void print_case(long long x, const Integers& values) {
    print_line(values.size(), x);
    print_line(values);
}

// The target is the sum of a subarray, or one element where that sum is past the limit.
void reachable_target(Random& random, long long size, SequenceMaker make) {
    const Integers values = make(random, size, -kLimit, kLimit);
    const auto [first, end] = random.range(size);
    const long long sum = std::accumulate(values.begin() + first, values.begin() + end, 0LL);
    print_case(std::abs(sum) <= kLimit ? sum : values[first], values);
}

// The prefix sums share a bucket. The target 0 sends every look-up to that bucket too.
template <HashTable table>
void colliding(Random& random, long long size) {
    Integers values = colliding_keys<table>(random, size, 0, kLimit);
    std::adjacent_difference(values.begin(), values.end(), values.begin());
    print_case(0, values);
}

int main(int argc, char** argv) {
    return generate_sequences(
        argc, argv, reachable_target,
        Shape{"zeros", [](Random&, long long size) { print_case(0, Integers(size)); }},
        Shape{"colliding", colliding<HashTable::gcc_9>},
        Shape{"colliding-reserved", colliding<HashTable::reserved>});
}
