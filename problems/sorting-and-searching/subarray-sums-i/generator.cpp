// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// The target is the sum of a subarray, of up to half the array, that stays within the limit.
void reachable_target(Random& random, long long size, SequenceMaker make) {
    const Integers values = make(random, size, 1, kHighest);
    const long long length = random.integer(size / 8 + 1, size / 2 + 1);
    const long long first = random.integer(0, size - length);
    long long x = 0;
    for (long long i = first; i < first + length && x + values[i] <= kHighest; ++i) x += values[i];
    print_line(size, x);
    print_line(values);
}

// Multiples of the largest bucket count that a growing table fills, so all prefix sums collide.
Integers multiples(Random& random, long long count, long long /*low*/, long long /*high*/) {
    long long step = 1;
    for (const long long buckets : bucket_counts(HashTable::gcc_9, count)) {
        if (buckets <= count) step = buckets;
    }
    Integers values = random.integers(count, 1, 3);
    for (long long& value : values) value *= step;
    return values;
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, reachable_target,
                              Shape{"colliding", with_maker(reachable_target, multiples)});
}
