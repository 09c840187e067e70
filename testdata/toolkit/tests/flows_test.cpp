// Tests of flows.hpp: how many augmenting paths each victim needs.
#include "flows.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "graph_checks.hpp"

namespace flows_test {

using namespace toolkit;

enum class Method { depth_first, shortest, shortest_without_undoing };

struct Work {
    long long flow = 0;
    long long paths = 0;
    std::set<long long> lengths;  // of shortest paths: one for each of Dinic's phases
};

// The arc by which the search enters each vertex, or -1.
Integers search(const Edges& arcs, const std::vector<Integers>& leaving, Method method) {
    Integers entered(leaving.size(), -1);
    std::deque<long long> open(leaving[0].begin(), leaving[0].end());
    while (!open.empty()) {
        const long long arc = open.front();
        open.pop_front();
        const long long to = arcs[arc].to;
        if (arcs[arc].weight == 0 || to == 0 || entered[to] != -1) continue;
        entered[to] = arc;
        open.insert(method == Method::depth_first ? open.begin() : open.end(), leaving[to].begin(),
                    leaving[to].end());
    }
    return entered;
}

Work maximum_flow(const Network& network, Method method) {
    Edges arcs;  // arc ^ 1 is the reverse of arc
    std::vector<Integers> leaving(network.n);
    for (const Edge& edge : network.edges) {
        for (const Edge& arc : {edge, Edge{edge.to, edge.from, 0}}) {
            leaving[arc.from].push_back(std::ssize(arcs));
            arcs.push_back(arc);
        }
    }
    for (Work work;; ++work.paths) {
        const Integers entered = search(arcs, leaving, method);
        if (entered.back() == -1) return work;
        Integers path;
        long long amount = Reader::kHighest;
        for (long long arc = entered.back(); arc != -1; arc = entered[arcs[arc].from]) {
            path.push_back(arc);
            amount = std::min(amount, arcs[arc].weight);
        }
        for (const long long arc : path) {
            arcs[arc].weight -= amount;
            if (method != Method::shortest_without_undoing) arcs[arc ^ 1].weight += amount;
        }
        work.flow += amount;
        work.lengths.insert(std::ssize(path));
    }
}

TEST(Flows, AreLegalAtEverySize) {
    for (long long n = 1; n <= 20; ++n) {
        for (const auto make : {unit_augmentations, many_phases, blocking_shortcuts}) {
            const Network network = make(n, 9);
            EXPECT_TRUE(2 <= network.n && network.n <= std::max(2LL, n));
            EXPECT_TRUE(is_simple_undirected(network.edges));
            EXPECT_TRUE(reachable_from(0, network.n, network.edges).back());
            for (const Edge& edge : network.edges)
                EXPECT_TRUE(1 <= edge.weight && edge.weight <= 9);
        }
    }
}

TEST(Flows, DepthFirstSearchMovesOneUnitAtATime) {
    for (const long long largest : {8, 64}) {
        const Network network = unit_augmentations(100, largest);
        const Work deep = maximum_flow(network, Method::depth_first);
        EXPECT_EQ(deep.flow, 2 * largest);
        EXPECT_EQ(deep.paths, deep.flow);
        EXPECT_LT(maximum_flow(network, Method::shortest).paths, network.n);
    }
}

TEST(Flows, EveryLengthTakesAPhase) {
    for (const long long n : {10, 30}) {
        EXPECT_EQ(std::ssize(maximum_flow(many_phases(n, 1000), Method::shortest).lengths), n - 1);
    }
}

TEST(Flows, ShortcutsMustBeUndone) {
    for (const long long copies : {1, 4}) {
        const Network network = blocking_shortcuts(6 * copies + 2, 5);
        EXPECT_EQ(maximum_flow(network, Method::shortest).flow, 10 * copies);
        EXPECT_EQ(maximum_flow(network, Method::shortest_without_undoing).flow, 5 * copies);
    }
}

}  // namespace flows_test
