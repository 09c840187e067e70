// Counts the steps that the colliding keys cost a hash table.
#include "hash_collisions.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <set>

namespace hash_collisions_test {
using namespace toolkit;

constexpr long long kCount = 1100;
constexpr long long kHighest = 1'000'000;  // allows chains of about 1000

// The lengths of the chains that the keys meet in this library's own table, added up.
long long steps_in_library(const Integers& keys, bool reserve) {
    std::unordered_set<long long> table;
    if (reserve) table.reserve(keys.size());
    std::vector<long long> chains;
    long long steps = 0;
    for (const long long key : keys) {
        const bool added = table.insert(key).second;
        if (chains.size() != table.bucket_count()) {
            chains.assign(table.bucket_count(), 0);
            for (const long long stored : table) ++chains[table.bucket(stored)];
        } else if (added) {
            ++chains[table.bucket(key)];
        }
        steps += chains[table.bucket(key)];
    }
    return steps;
}

// The longest chain in a table of the size that an older library would have reached.
long long longest_chain(const Integers& keys, HashTable table) {
    const std::set different(keys.begin(), keys.end());
    const Integers counts = bucket_counts(table, 0);
    const long long buckets = *std::ranges::lower_bound(counts, std::ssize(different));
    Integers chains(buckets);
    for (const long long key : different) ++chains[key % buckets];
    return std::ranges::max(chains);
}

TEST(HashCollisions, HaveTheCountAndRangeAskedFor) {
    Random random(1);
    const std::pair<long long, long long> ranges[] = {
        {1, 40}, {-50, -11}, {-20, 20}, {LLONG_MIN, LLONG_MAX}};
    for (const auto make : {colliding_keys<HashTable::gcc_9>, colliding_keys<HashTable::reserved>,
                            distinct_colliding_keys<HashTable::gcc_6>}) {
        for (const auto& [low, high] : ranges) {
            for (const long long count : {0, 1, 2, 3, 14, 40}) {
                const Integers keys = make(random, count, low, high);
                ASSERT_EQ(std::ssize(keys), count);
                for (const long long key : keys) ASSERT_TRUE(low <= key && key <= high);
            }
        }
    }
    EXPECT_EQ(colliding_keys<HashTable::gcc_7>(random, 3, 5, 5), (Integers{5, 5, 5}));
}

TEST(HashCollisions, DistinctKeysDoNotRepeat) {
    Random random(2);
    Integers keys = distinct_colliding_keys<HashTable::gcc_9>(random, 100, -50, 49);
    EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), 100U);
}

TEST(HashCollisions, FillOneChainUnderOlderLibraries) {
    Random random(3);
    const Integers for_7 = colliding_keys<HashTable::gcc_7>(random, kCount, 1, kHighest);
    const Integers for_6 = colliding_keys<HashTable::gcc_6>(random, kCount, 1, kHighest);
    EXPECT_GT(longest_chain(for_7, HashTable::gcc_7), 500);
    EXPECT_GT(longest_chain(for_6, HashTable::gcc_6), 500);
    EXPECT_LT(longest_chain(for_7, HashTable::gcc_6), 10);
}

#ifdef __GLIBCXX__

TEST(HashCollisions, MakeAGrowingTableQuadratic) {
    Random random(4);
    constexpr auto kTable = HashTable::gcc_9;
    EXPECT_LT(steps_in_library(random.integers(kCount, 1, kHighest), false), 3 * kCount);
    EXPECT_GT(steps_in_library(colliding_keys<kTable>(random, kCount, -kHighest / 2, kHighest / 2),
                               false),
              250 * kCount);
    EXPECT_GT(steps_in_library(distinct_colliding_keys<kTable>(random, kCount, 1, kHighest), false),
              150 * kCount);
}

TEST(HashCollisions, MakeAReservedTableQuadratic) {
    Random random(5);
    constexpr auto kTable = HashTable::reserved;
    EXPECT_GT(steps_in_library(colliding_keys<kTable>(random, kCount, 1, kHighest), true),
              350 * kCount);
    EXPECT_GT(steps_in_library(distinct_colliding_keys<kTable>(random, kCount, 1, kHighest), true),
              200 * kCount);
}

// Every version doubles and then takes the next prime of one list; only the start differs.
TEST(HashCollisions, BucketCountsAreTheLibrarys) {
    const auto next_prime = [](long long least) {
        return static_cast<long long>(std::__detail::_Prime_rehash_policy()._M_next_bkt(least));
    };
    for (const auto table : {HashTable::gcc_9, HashTable::gcc_7, HashTable::gcc_6}) {
        const Integers counts = bucket_counts(table, 0);
        for (std::size_t i = 1; i < counts.size(); ++i) {
            EXPECT_EQ(counts[i], next_prime(2 * counts[i - 1]));
        }
    }
    for (long long count = 1000; count <= 1'000'000; count = next_prime(count) + 1) {
        EXPECT_EQ(reserved_bucket_count(count), next_prime(count));
    }
}

#endif

}  // namespace hash_collisions_test
