// Tests of matchings.hpp: how many phases the Hopcroft-Karp algorithm takes.
#include "matchings.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "graph_checks.hpp"

namespace matchings_test {

using namespace toolkit;

enum class Paths { shortest, any_length };

struct HopcroftKarp {
    std::vector<Integers> graph;
    Integers owner, matched, layer;  // a right vertex's layer is that of its first left neighbour
    long long phases = 0, deepest = 0, longest_path = 0;

    HopcroftKarp(long long side, const Edges& edges, Paths paths)
        : graph(successors(side, edges)), owner(side, -1), matched(side) {
        for (bool grew = true; grew; phases += grew) {
            build_layers(paths);
            grew = false;
            for (long long left = 0; left < side; ++left) {
                if (!matched[left] && augment(left, 0)) matched[left] = grew = true;
            }
        }
    }

    void build_layers(Paths paths) {
        layer.assign(graph.size(), -1);
        deepest = std::ssize(graph);
        std::vector<std::pair<long long, long long>> queue;
        for (long long left = 0; left < std::ssize(graph); ++left) {
            if (!matched[left]) queue.emplace_back(left, 0);
        }
        for (std::size_t head = 0; head < queue.size() && queue[head].second <= deepest; ++head) {
            const auto [left, depth] = queue[head];
            for (const long long right : graph[left]) {
                if (layer[right] != -1) continue;
                layer[right] = depth;
                if (owner[right] != -1) queue.emplace_back(owner[right], depth + 1);
                if (owner[right] == -1 && paths == Paths::shortest) deepest = depth;
            }
        }
    }

    bool augment(long long left, long long depth) {
        for (const long long right : graph[left]) {
            if (layer[right] != depth) continue;
            layer[right] = -1;
            if (owner[right] != -1 && !augment(owner[right], depth + 1)) continue;
            owner[right] = left;
            longest_path = std::max(longest_path, depth);
            return true;
        }
        return false;
    }
};

TEST(Matchings, AreLegalAtEverySize) {
    Random random(1);
    for (long long side = 1; side <= 30; ++side) {
        for (const Edges& edges : {growing_zigzags(side), queued_paths(random, side),
                                   chained_cycles(random, side, 2, 2)}) {
            EXPECT_TRUE(!edges.empty() && std::ssize(edges) < 2 * side);
            EXPECT_FALSE(EdgeIndex(edges).has_repeats());
            for (const Edge& edge : edges) EXPECT_LT(std::max(edge.from, edge.to), side);
        }
    }
}

TEST(Matchings, PhasesGrowAsTheRootOfTheSize) {
    Random random(2);
    for (const long long root : {10, 20}) {
        const long long side = root * (root + 1);
        EXPECT_GE(HopcroftKarp(side, growing_zigzags(side), Paths::shortest).phases, root);
        EXPECT_GE(HopcroftKarp(side, queued_paths(random, side), Paths::any_length).phases, root);
    }
}

TEST(Matchings, AugmentingPathsCrossMuchOfAChainOfCycles) {
    Random random(3);
    for (const long long side : {200, 800}) {
        const HopcroftKarp run(side, chained_cycles(random, side, 10, 10), Paths::any_length);
        EXPECT_GT(run.longest_path, side / 10);
    }
}

}  // namespace matchings_test
