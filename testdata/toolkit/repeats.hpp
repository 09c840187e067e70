// For problems about equal values in a sequence, which invite hash tables and sliding windows.
// Include it after "toolkit.hpp". The makers are like those of sequences.hpp.
#pragma once

#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

namespace toolkit {

// A block of different values, a quarter to a half of the count, again and again: many long windows
// without a repeat, so that starting afresh at each position is quadratic.
inline Integers recurring_values(Random& random, long long count, long long low, long long high) {
    Integers values = distinct_values(random, count, low, high);
    const long long period = random.integer(count / 4 + 1, count / 2 + 1);
    for (long long i = period; i < count; ++i) values[i] = values[i - period];
    return values;
}

// Different values, but for up to five copies: a few long windows of unequal lengths.
inline Integers rarely_repeated_values(Random& random, long long count, long long low,
                                       long long high) {
    Integers values = distinct_values(random, count, low, high);
    for (int copies = 0; copies < 5 && copies < count / 2; ++copies) {
        const long long copied = random.pick(values);
        values[random.integer(0, count - 1)] = copied;
    }
    return values;
}

// Like generate_sequences, with the shapes above and with keys that collide in a hash table.
inline int generate_repeats(int argc, char** argv, const SequenceWriter& write) {
    return generate_sequences(
        argc, argv, write, Shape{"recurring", with_maker(write, recurring_values)},
        Shape{"rare-repeats", with_maker(write, rarely_repeated_values)},
        Shape{"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)},
        Shape{"colliding-reserved", with_maker(write, colliding_keys<HashTable::reserved>)},
        Shape{"colliding-distinct", with_maker(write, distinct_colliding_keys<HashTable::gcc_9>)});
}

}  // namespace toolkit
