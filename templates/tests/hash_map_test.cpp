#include "hash_map.hpp"

#include <climits>
#include <map>
#include <string>
#include <vector>

#include "support.hpp"

namespace hash_map_test {

TEST(HashMap, MatchesAnOrderedMap) {
    support::Random random(1);
    for (int spread = 0; spread <= 60; spread += 3) {
        rt::HashMap<long long, std::string> map;
        std::map<long long, std::string> expected;
        for (int round = 0; round < 300; ++round) {
            const long long key = random.integer(-spread, spread) * (1LL << 40);
            ASSERT_EQ(map.contains(key), expected.count(key) == 1);
            ASSERT_EQ(map.find(key) ? *map.find(key) : "absent",
                      expected.count(key) ? expected[key] : "absent");
            if (random.one_in(3)) {
                ASSERT_EQ(map.erase(key), expected.erase(key) == 1);
            } else {
                const std::string word = random.word(9, "abc");
                ASSERT_EQ(map[key] += word, expected[key] += word);
            }
            ASSERT_EQ(map.size(), expected.size());
        }
        std::map<long long, std::string> listed;
        for (const auto& [key, value] : map) listed[key] += value;
        ASSERT_EQ(listed, expected);
    }
}

TEST(HashMap, ReservesNoKey) {
    rt::HashMap<long long, int> map;
    EXPECT_TRUE(map.empty());
    EXPECT_FALSE(map.begin() != map.end());
    for (const long long key : {0LL, -1LL, LLONG_MIN, LLONG_MAX}) EXPECT_EQ(++map[key], 1);
    const auto copy = map;
    map.erase(LLONG_MIN);
    EXPECT_EQ(map.size(), 3);
    EXPECT_TRUE(copy.contains(LLONG_MIN));
}

TEST(HashMap, PlacesTheSameKeysDifferentlyInEachMap) {
    const auto order = [] {
        rt::HashMap<long long, int> map;
        for (long long i = 0; i < 100; ++i) map[i << 32] = 1;
        std::vector<long long> keys;
        for (const auto& entry : map) keys.push_back(entry.first);
        return keys;
    };
    EXPECT_NE(order(), order());
}

TEST(HashMapDeathTest, RefusesToReadPastTheEnd) {
    const rt::HashMap<long long, int> map;
    EXPECT_ASSERTS(*map.end());
}

}  // namespace hash_map_test
