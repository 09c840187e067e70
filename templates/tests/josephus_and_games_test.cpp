#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "grundy.hpp"
#include "josephus.hpp"
#include "josephus_order.hpp"
#include "random.hpp"

namespace {

using toolkit::Random;

constexpr long long kHuge = 1'000'000'000'000'000'000;

std::vector<int> naive_order(int n, long long k) {
    std::vector<int> ring(n);
    std::iota(ring.begin(), ring.end(), 1);
    std::vector<int> order;
    while (!ring.empty()) {
        std::rotate(ring.begin(), ring.begin() + (k - 1) % std::ssize(ring), ring.end());
        order.push_back(ring.front());
        ring.erase(ring.begin());
    }
    return order;
}

// Follows the count instead of the seats: whoever says number c and stays says a later one next.
long long removed_by_counting(long long n, long long m, long long k) {
    __int128_t count = static_cast<__int128_t>(m) * k;
    while (count > n) count = count - n + (count - n - 1) / (k - 1);
    return static_cast<long long>(count);
}

int naive_mex(const std::set<int>& values) {
    int value = 0;
    while (values.contains(value)) ++value;
    return value;
}

TEST(Josephus, MatchesTheRingForEveryRemoval) {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const int n = random.integer(1, 60);
        const long long k = random.any_magnitude(1, round % 2 == 0 ? 70 : kHuge);
        const std::vector<int> order = naive_order(n, k);
        for (int m = 1; m <= n; ++m) {
            ASSERT_EQ(rt::josephus_removed(n, m, k), order[m - 1]) << n << ' ' << m << ' ' << k;
        }
        ASSERT_EQ(rt::josephus_survivor(n, k), order.back());
    }
}

TEST(Josephus, MatchesCountingInHugeRings) {
    Random random(2);
    for (int round = 0; round < 300; ++round) {
        const long long n = random.any_magnitude(1, kHuge);
        const long long m = n - random.any_magnitude(0, n - 1);
        const long long k = random.integer(2, 90);
        ASSERT_EQ(rt::josephus_removed(n, m, k), removed_by_counting(n, m, k));
    }
}

TEST(Josephus, TakesTheLargestArguments) {
    EXPECT_EQ(rt::josephus_survivor(kHuge, 1), kHuge);
    EXPECT_EQ(rt::josephus_removed(kHuge, kHuge / 2, 1), kHuge / 2);
    EXPECT_EQ(rt::josephus_survivor(kHuge, 2), 2 * (kHuge - (1LL << 59)) + 1);
    EXPECT_EQ(rt::josephus_survivor(1, kHuge), 1);
    for (const long long k : {kHuge, kHuge - 1, kHuge / 3}) {
        EXPECT_EQ(rt::josephus_removed(kHuge, 1000, k), removed_by_counting(kHuge, 1000, k));
    }
}

TEST(JosephusOrder, MatchesTheRing) {
    Random random(3);
    for (int n = 0; n <= 130; ++n) {
        for (const long long k : {1LL, 2LL, n + 1LL, random.any_magnitude(1, kHuge), 9 * kHuge}) {
            ASSERT_EQ(rt::josephus_order(n, k), naive_order(n, k)) << n << ' ' << k;
        }
    }
    EXPECT_EQ(rt::josephus_order(7, 3), (std::vector{3, 6, 2, 7, 5, 1, 4}));
}

TEST(Mex, MatchesASet) {
    Random random(4);
    for (int round = 0; round < 500; ++round) {
        const auto values = random.integers(round % 12, -1, 6);
        ASSERT_EQ(rt::mex({values.begin(), values.end()}),
                  naive_mex({values.begin(), values.end()}));
    }
}

TEST(Grundy, MatchesTheDefinitionOnRandomGames) {
    Random random(5);
    for (int count = 0; count < 80; ++count) {
        std::vector<int> expected;
        const auto values = rt::grundy_values(count, [&](int position, auto move_to) {
            std::set<int> options;
            for (int moves = random.integer(0, 2 * position); moves > 0; --moves) {
                const int one = random.integer(0, position - 1);
                const int other = random.integer(0, position - 1);
                if (random.one_in(2)) {
                    move_to(one);
                    options.insert(expected[one]);
                } else {
                    move_to(one, other);
                    options.insert(expected[one] ^ expected[other]);
                }
            }
            expected.push_back(naive_mex(options));
        });
        ASSERT_EQ(values, expected);
    }
}

TEST(Grundy, KnowsNimAndGrundysGame) {
    const auto take = [](int heap, auto move_to) {
        for (int left = 0; left < heap; ++left) move_to(left);
    };
    const auto split = [](int heap, auto move_to) {
        for (int part = 1; 2 * part < heap; ++part) move_to(part, heap - part);
    };
    EXPECT_EQ(rt::grundy_values(6, take), (std::vector{0, 1, 2, 3, 4, 5}));
    EXPECT_EQ(rt::grundy_values(14, split),
              (std::vector{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3}));
}

}  // namespace
