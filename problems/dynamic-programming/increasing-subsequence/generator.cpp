// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

// A few sorted runs with ties. Each rewrites a long table, and the best choice switches between
// them.
Integers runs(Random& random, long long count, long long low, long long high) {
    Integers values = dense_values(random, count, low, high);
    auto start = values.begin();
    for (const long long length : random.partition(count, std::min(count, 4LL))) {
        std::sort(start, start + length);
        start += length;
    }
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(
        argc, argv, write, Shape{"runs", with_maker(write, runs)},
        Shape{"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)});
}
