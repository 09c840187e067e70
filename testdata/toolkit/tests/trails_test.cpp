// Tests of trails.hpp: random trails are trails, and what the reader says to a bad one.
#include "trails.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <string>

namespace trails_test {

using namespace toolkit;

// The complaint about a trail from 1 to 3 in the graph 1 -> 2 -> 3 -> 1.
std::string complaint(const std::string& text, Travel travel) {
    std::stringbuf stream(text);
    Reader from(stream, Spacing::lenient);
    try {
        EdgeSupply({3, cycle_edges(3)}, travel)
            .read_trail_to(from, std::ranges::count(text, ' ') + 1, 2);
        return "";
    } catch (const ReadError& error) {
        return error.what();
    }
}

TEST(Trails, EachEdgeServesOnce) {
    EXPECT_EQ(complaint("1 2 3", Travel::one_way), "");
    EXPECT_EQ(complaint("1 3", Travel::both_ways), "");
    EXPECT_EQ(complaint("1 3", Travel::one_way), "line 1: the edge from 1 to 3 does not exist");
    EXPECT_EQ(complaint("1 2 1 3", Travel::both_ways),
              "line 1: the edge from 2 to 1 is used twice");
    EXPECT_EQ(complaint("2 3", Travel::one_way), "line 1: the route does not start at 1");
    EXPECT_EQ(complaint("1 2", Travel::one_way), "line 1: the route does not end at 3");
}

TEST(Trails, UnusedEdgesRemain) {
    std::stringbuf stream("3 2 1");
    Reader from(stream, Spacing::lenient);
    EdgeSupply supply({3, cycle_edges(3)}, Travel::both_ways);
    supply.read_trail(from, 3);
    EXPECT_EQ(supply.unused(), (Edges{{0, 2}, {2, 0}}));
    EXPECT_NO_THROW(require_no_repeats(from, supply.unused(), Travel::one_way));
    EXPECT_THROW(require_no_repeats(from, supply.unused(), Travel::both_ways), ReadError);
}

TEST(Trails, RandomOnesJoinTheirEndsWithoutRepeats) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Travel travel = round % 2 == 0 ? Travel::one_way : Travel::both_ways;
        const long long n = random.integer(2 + round % 2, 7);
        const long long last = random.integer(0, n - 1);
        const long long most = random.integer(2 + round % 2, 30);
        const Edges trail = random_trail(random, n, last, most, travel);
        EXPECT_TRUE(!trail.empty() && std::ssize(trail) <= most);
        EXPECT_TRUE(travel == Travel::one_way ? !EdgeIndex(trail).has_repeats()
                                              : is_simple_undirected(trail));
        long long at = 0;
        for (const Edge& edge : trail) EXPECT_EQ(std::exchange(at, edge.to), edge.from);
        EXPECT_EQ(at, last);
    }
}

}  // namespace trails_test
