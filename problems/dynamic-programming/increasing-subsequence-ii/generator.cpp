// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Sorted, with many ties: huge counts, and every tie is a chance to extend an equal value.
Integers plateaus(Random& random, long long count, long long, long long high) {
    Integers values = random.integers(count, high - count / 3, high);
    std::sort(values.begin(), values.end());
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(
        argc, argv, write, Shape{"plateaus", with_maker(write, plateaus)},
        Shape{"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)});
}
