// Tests of graph_shapes.hpp.
#include "graph_shapes.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "graph_checks.hpp"

namespace graph_shapes_test {

using namespace toolkit;

bool leads_forward(const Edges& edges, long long n, long long reach) {
    return std::ranges::all_of(edges, [&](const Edge& edge) {
        return 0 <= edge.from && edge.from < edge.to && edge.to < n && edge.to - edge.from <= reach;
    });
}

Edges reversed(Edges edges) {
    for (Edge& edge : edges) std::swap(edge.from, edge.to);
    return edges;
}

TEST(GraphShapes, SimpleKindsHaveTheCountOrAllThatFit) {
    Random random(1);
    for (long long n = 1; n <= 10; ++n) {
        for (const long long count : {0, 1, 12, 100}) {
            const long long most = std::min(count, n * (n - 1) / 2);
            const Edges simple = simple_undirected_edges(random, n, count);
            EXPECT_EQ(std::ssize(simple), most);
            EXPECT_TRUE(is_simple_undirected(simple) && leads_forward(simple, n, n));
            const Edges connected = connected_edges(random, tree_edges(random, n, 2), count);
            EXPECT_EQ(std::ssize(connected), std::max(n - 1, most));
            EXPECT_TRUE(is_simple_undirected(connected) && leads_forward(connected, n, n));
            EXPECT_TRUE(is_connected(n, connected));
            const Edges acyclic = acyclic_edges(random, n, count, 2);
            EXPECT_EQ(std::ssize(acyclic), std::clamp(2 * n - 3, 0LL, count));
            EXPECT_TRUE(is_simple_undirected(acyclic) && leads_forward(acyclic, n, 2));
        }
    }
}

TEST(GraphShapes, EveryPartNeedsItsOwnSearch) {
    Random random(2);
    for (const long long n : {1, 2, 7, 20, 60}) {
        const long long parts = n / 4 + 2;
        const Edges edges = disconnected_edges(random, n, parts, 10);
        EXPECT_TRUE(is_simple_undirected(edges) && leads_forward(edges, n, n));
        EXPECT_LE(std::ssize(edges), n - std::min(n, parts) + 10);
        long long searches = 0;
        for (long long first = 0; first < n; ++searches) {
            first += std::ranges::count(reachable_from(first, n, edges), true);
        }
        EXPECT_EQ(searches, std::min(n, parts));
    }
}

TEST(GraphShapes, LoopsAndParallelEdgesAreAdded) {
    Random random(3);
    Edges edges;
    add_parallel_edges(random, edges, 2);
    EXPECT_TRUE(edges.empty());
    edges = {{1, 2}};
    add_parallel_edges(random, edges, 2);
    add_loops(random, edges, 1, 1);
    EXPECT_EQ(edges, (Edges{{1, 2}, {1, 2}, {1, 2}, {0, 0}}));
}

TEST(GraphShapes, CyclesOffTheRouteFoolASearchFromOneEnd) {
    for (long long n = 1; n <= 20; ++n) {
        const Edges edges = cycles_off_the_route(n, -1);
        const std::vector<bool> ahead = reachable_from(0, n, edges);
        const std::vector<bool> behind = reachable_from(n - 1, n, reversed(edges));
        EXPECT_TRUE(ahead.back());
        Edges from_start, to_end, on_route;
        for (const Edge& edge : edges) {
            if (ahead[edge.from]) from_start.push_back(edge);
            if (behind[edge.to]) to_end.push_back(edge);
            if (ahead[edge.from] && behind[edge.to]) on_route.push_back(edge);
        }
        EXPECT_EQ(is_acyclic(n, from_start), n < 5);
        EXPECT_EQ(is_acyclic(n, to_end), n < 5);
        EXPECT_TRUE(is_acyclic(n, on_route));
        EXPECT_EQ(has_loops(edges), 5 <= n && n < 8);
        for (const Edge& edge : on_route) EXPECT_EQ(edge.weight, 0);
    }
}

TEST(GraphShapes, EachDiamondDoublesASearchWithoutMarks) {
    for (long long n = 1; n <= 25; ++n) {
        const std::vector<Integers> heads = successors(n, diamond_chain(n));
        Integers visits = {0};
        for (std::size_t done = 0; done < visits.size(); ++done) {
            for (const long long head : heads[visits[done]]) visits.push_back(head);
        }
        EXPECT_EQ(std::ranges::count(visits, n - 1), 1LL << (n - 1) / 3);
    }
}

}  // namespace graph_shapes_test
