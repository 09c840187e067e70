// Integer keys that share a bucket in libstdc++'s unordered_map and unordered_set, which put a key
// in bucket key % bucket_count. Include it after "toolkit.hpp". The bucket counts are written out
// here, so the keys do not depend on the library that builds the generator.
//
// colliding_keys<TABLE> and distinct_colliding_keys<TABLE> are makers for sequences.hpp:
//     Shape{"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)}
// Where prefix sums are the keys, print the differences of neighbouring keys.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <unordered_set>
#include <utility>

namespace toolkit {

// A table that grows from empty under GCC 9 and later, GCC 7 and 8, or GCC 6 and earlier; or one
// that begins with reserve(count).
enum class HashTable { gcc_9, gcc_7, gcc_6, reserved };

// What reserve(count) gives, exactly so for counts from 1000 to a million.
inline long long reserved_bucket_count(long long count) {
    static const Integers primes = {
        1031,   1109,   1193,   1289,   1381,   1493,   1613,   1741,   1879,   2029,
        2179,   2357,   2549,   2753,   2971,   3209,   3469,   3739,   4027,   4349,
        4703,   5087,   5503,   5953,   6427,   6949,   7517,   8123,   8783,   9497,
        10273,  11113,  12011,  12983,  14033,  15173,  16411,  17749,  19183,  20753,
        22447,  24281,  26267,  28411,  30727,  33223,  35933,  38873,  42043,  45481,
        49201,  53201,  57557,  62233,  67307,  72817,  78779,  85229,  92203,  99733,
        107897, 116731, 126271, 136607, 147793, 159871, 172933, 187091, 202409, 218971,
        236897, 256279, 277261, 299951, 324503, 351061, 379787, 410857, 444487, 480881,
        520241, 562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323};
    return *std::lower_bound(primes.begin(), primes.end() - 1, count);
}

// The bucket counts that a table goes through. It moves on when it has more keys than buckets.
inline Integers bucket_counts(HashTable table, long long count) {
    if (table == HashTable::gcc_9) {
        return {13,    29,    59,    127,   257,    541,    1109,   2357,   5087,
                10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153};
    }
    if (table == HashTable::gcc_7) {
        return {17,    37,    79,    167,    337,    709,    1493,   3209,   6427,
                12983, 26267, 53201, 107897, 218971, 444487, 902483, 1832561};
    }
    if (table == HashTable::gcc_6) {
        return {11,   23,    47,    97,    199,    409,    823,    1741,   3739,
                7517, 15173, 30727, 62233, 126271, 256279, 520241, 1056323};
    }
    return {reserved_bucket_count(count)};
}

// Up to `most` different keys of [low, high] that fall in this bucket.
inline Integers keys_in_bucket(long long bucket, long long buckets, long long most, long long low,
                               long long high) {
    Integers keys;
    // A negative key is hashed as 2^64 + key, so each side of zero has its own progression.
    for (const auto& [first, last] :
         {std::pair{std::max(low, 0LL), high}, std::pair{low, std::min(high, -1LL)}}) {
        const auto at = static_cast<long long>(static_cast<std::uint64_t>(first) % buckets);
        __int128_t key = __int128_t{first} + (bucket + buckets - at) % buckets;
        for (; key <= last && std::ssize(keys) < most; key += buckets) {
            keys.push_back(static_cast<long long>(key));
        }
    }
    return keys;
}

// The longest chain that the range allows, and then its keys again and again, which keeps the table
// from growing out of it. 200,000 keys up to 10^9 cost a growing table over 2 * 10^9 steps, and a
// reserved one 5 * 10^8.
template <HashTable table>
Integers colliding_keys(Random& random, long long count, long long low, long long high) {
    const auto member = static_cast<std::uint64_t>(random.integer(low, high));
    Integers keys;
    long long outgrown = 0;
    for (const long long buckets : bucket_counts(table, count)) {
        Integers chain = keys_in_bucket(static_cast<long long>(member % buckets), buckets,
                                        std::min(buckets, (count + 1) / 2), low, high);
        if (std::ssize(chain) <= outgrown) break;
        keys = std::move(chain);
        outgrown = buckets;
    }
    random.shuffle(keys);
    const long long different = std::ssize(keys);
    while (std::ssize(keys) < count) keys.push_back(keys[random.integer(0, different - 1)]);
    return keys;
}

// Different keys, which fill one bucket after another at each size of the table. This is weaker:
// 200,000 keys up to 10^9 cost 5 * 10^8 steps or more. The range must hold `count` keys.
template <HashTable table>
Integers distinct_colliding_keys(Random& random, long long count, long long low, long long high) {
    assert(count <= __int128_t{high} - low + 1);
    const Integers sizes = bucket_counts(table, count);
    std::unordered_set<long long> seen;
    Integers keys;
    for (const long long buckets : sizes) {
        const long long goal = buckets == sizes.back() ? count : std::min(count, buckets);
        long long bucket = random.integer(0, buckets - 1);
        for (; std::ssize(keys) < goal; bucket = (bucket + 1) % buckets) {
            for (const long long key : keys_in_bucket(bucket, buckets, goal, low, high)) {
                if (std::ssize(keys) < goal && seen.insert(key).second) keys.push_back(key);
            }
        }
    }
    return keys;
}

}  // namespace toolkit
