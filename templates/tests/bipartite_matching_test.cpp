#include "bipartite_matching.hpp"

#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "support.hpp"

namespace bipartite_matching_test {

using Graph = std::vector<std::vector<int>>;
using Pairs = std::vector<std::pair<int, int>>;

bool find_partner(const Graph& graph, int left, std::vector<int>& left_of, std::vector<int>& seen) {
    for (const int right : graph[left]) {
        if (std::exchange(seen[right], 1)) continue;
        if (left_of[right] != -1 && !find_partner(graph, left_of[right], left_of, seen)) continue;
        left_of[right] = left;
        return true;
    }
    return false;
}

void expect_as_large_as_kuhns(const Graph& graph, int right_count) {
    std::vector<int> left_of(right_count, -1);
    std::size_t expected = 0;
    for (int left = 0; left < static_cast<int>(graph.size()); ++left) {
        std::vector<int> seen(right_count);
        expected += find_partner(graph, left, left_of, seen);
    }
    const Pairs matching = rt::bipartite_matching(graph, right_count);
    ASSERT_EQ(matching.size(), expected);
    std::vector<int> taken(right_count);
    int previous = -1;
    for (const auto& [left, right] : matching) {
        ASSERT_LT(std::exchange(previous, left), left);
        ASSERT_GT(std::count(graph[left].begin(), graph[left].end(), right), 0);
        ASSERT_EQ(taken[right]++, 0);
    }
}

TEST(BipartiteMatching, IsAMatchingAsLargeAsKuhns) {
    support::Random random(4);
    for (int round = 0; round < 200; ++round) {
        const int right_count = random.integer(1, 40);
        Graph graph(round % 40);
        for (auto& rights : graph)
            rights = random.integers(random.integer(0, 4), 0, right_count - 1);
        expect_as_large_as_kuhns(graph, right_count);
    }
}

// Paths are long and many vertices compete for them, so that rounds run out of their budgets.
TEST(BipartiteMatching, IsAsLargeAsKuhnsOnNarrowBands) {
    support::Random random(5);
    constexpr int kSide = 300;
    for (int round = 0; round < 8; ++round) {
        Graph graph(kSide);
        for (int left = 0; left < kSide; ++left) {
            graph[left] = {left, (left + 1) % kSide};
            if (random.one_in(20)) graph[left].push_back((left + random.integer(2, 9)) % kSide);
            random.shuffle(graph[left]);
        }
        for (int rival = 0; rival < round; ++rival) graph.push_back({random.integer(0, kSide - 1)});
        graph[0].push_back(kSide);
        random.shuffle(graph);
        expect_as_large_as_kuhns(graph, kSide + 1);
    }
}

TEST(BipartiteMatching, TakesBracedListsAndEmptySides) {
    EXPECT_EQ(rt::bipartite_matching({{0, 1}, {0}}, 2), (Pairs{{0, 1}, {1, 0}}));
    EXPECT_TRUE(rt::bipartite_matching(Graph(3), 0).empty());
    EXPECT_TRUE(rt::bipartite_matching({}, 3).empty());
}

TEST(BipartiteMatching, FollowsALongAugmentingPath) {
    constexpr int kSide = 20'000;
    const rt::Adjacency<> graph(kSide, [](auto add) {
        for (int left = 0; left < kSide; ++left) {
            if (left + 1 < kSide) add(left, left + 1);
            add(left, left);
        }
    });
    EXPECT_EQ(static_cast<int>(rt::bipartite_matching(graph, kSide).size()), kSide);
}

TEST(BipartiteMatchingDeathTest, RefusesVerticesOutsideTheRightSide) {
    EXPECT_ASSERTS(rt::bipartite_matching(Graph{{2}}, 2));
    EXPECT_ASSERTS(rt::bipartite_matching(Graph{{-1}}, 2));
    EXPECT_ASSERTS(rt::bipartite_matching(Graph{}, -1));
}

}  // namespace bipartite_matching_test
