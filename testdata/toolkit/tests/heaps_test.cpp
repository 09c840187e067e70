// Tests of the formats and the dealing that the heap games share.
#include "heaps.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <set>
#include <sstream>
#include <string>

namespace heaps_test {

using namespace toolkit;

constexpr HeapLimits kTight{
    .games = 3, .heaps_per_game = 3, .heaps_in_all = 4, .smallest = 1, .largest = 9};

bool accepts(const std::string& text, const std::function<void(Reader&)>& read) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    try {
        read(in);
        return in.at_end();
    } catch (const ReadError&) {
        return false;
    }
}

long long xor_of(const Integers& heaps) {
    return std::accumulate(heaps.begin(), heaps.end(), 0LL, std::bit_xor{});
}

HeapGame nim(const HeapLimits& limits) {
    return {limits, cancel_xor,
            [](Random& random, Integers& heaps) { flip_one_bit(random, heaps.back()); }};
}

TEST(Heaps, SingleHeapsAreHeldToEachBound) {
    const auto read = [](Reader& in) { read_single_heaps(in, 2, 9); };
    EXPECT_TRUE(accepts("2\n1\n9\n", read));
    for (const char* text : {"0\n", "3\n1\n1\n1\n", "1\n0\n", "1\n10\n", "2\n1 1\n"}) {
        EXPECT_FALSE(accepts(text, read)) << text;
    }
}

TEST(Heaps, GamesAreHeldToEachBound) {
    const auto read = [](Reader& in) { read_heap_games(in, kTight); };
    EXPECT_TRUE(accepts("2\n3\n1 5 9\n1\n2\n", read));
    for (const char* text : {"0\n", "4\n1\n1\n1\n1\n1\n1\n1\n1\n", "1\n0\n\n", "1\n4\n1 1 1 1\n",
                             "2\n3\n1 1 1\n2\n1 1\n", "1\n1\n0\n", "1\n1\n10\n"}) {
        EXPECT_FALSE(accepts(text, read)) << text;
    }
}

TEST(Heaps, RemainderGivesEveryFittingHeapAndNoOther) {
    const auto drawn = [](long long largest, long long remainder) {
        Random random(1);
        std::set<long long> seen;
        for (int i = 0; i < 100; ++i)
            seen.insert(heap_with_remainder(random, largest, 5, remainder));
        return Integers(seen.begin(), seen.end());
    };
    EXPECT_EQ(drawn(15, 0), (Integers{5, 10, 15}));
    EXPECT_EQ(drawn(11, 2), (Integers{2, 7}));
    EXPECT_EQ(drawn(3, 4), (Integers{3}));
}

TEST(Heaps, DealMeetsItsAimWhereNothingIsClamped) {
    const HeapGame game = nim({.smallest = 0});
    Random random(2);
    for (int count = 1; count <= 100; ++count) {
        EXPECT_EQ(xor_of(game.deal(random, count, 255, Aim::lost)), 0);
        const long long excess = xor_of(game.deal(random, count, 255, Aim::barely_won));
        EXPECT_TRUE(excess > 0 && (excess & (excess - 1)) == 0) << excess;
    }
}

TEST(Heaps, PrintedGamesAreLegalAtEverySize) {
    Random random(3);
    for (int size = 1; size <= 100; ++size) {
        testing::internal::CaptureStdout();
        print_heap_games(nim(kTight).deal_games(random, 10, 10, size));
        const std::string text = testing::internal::GetCapturedStdout();
        EXPECT_TRUE(accepts(text, [](Reader& in) { read_heap_games(in, kTight); })) << text;
    }
}

}  // namespace heaps_test
