#include "min_cost_flow.hpp"

#include "flow_support.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace min_cost_flow_test {

// The least cost of each amount of flow from 0 to n - 1, found a unit at a time by Bellman-Ford.
std::vector<long long> least_costs(int n, std::vector<rt::MinCostFlow::Edge> edges) {
    constexpr long long kFar = 1LL << 62;
    for (std::vector<long long> costs{0};;) {
        std::vector<long long> distance(n, kFar);
        std::vector<rt::MinCostFlow::Edge*> via(n);
        distance[0] = 0;
        for (bool changed = true; std::exchange(changed, false);) {
            for (auto& edge : edges) {
                const auto relax = [&](int from, int to, long long cost) {
                    if (distance[from] == kFar || distance[from] + cost >= distance[to]) return;
                    distance[to] = distance[from] + cost;
                    via[to] = &edge;
                    changed = true;
                };
                if (edge.flow < edge.capacity) relax(edge.from, edge.to, edge.cost);
                if (edge.flow > 0) relax(edge.to, edge.from, -edge.cost);
            }
        }
        if (distance[n - 1] == kFar) return costs;
        costs.push_back(costs.back() + distance[n - 1]);
        for (int v = n - 1; v != 0; v = via[v]->from + via[v]->to - v)
            via[v]->flow += via[v]->to == v ? 1 : -1;
    }
}

void expect_carried(const rt::MinCostFlow& network, int n, rt::MinCostFlow::Total total) {
    ASSERT_TRUE(support::is_flow(n, network.edges(), 0, n - 1, total.flow));
    for (const auto& edge : network.edges()) total.cost -= edge.flow * edge.cost;
    ASSERT_EQ(total.cost, 0);
}

TEST(MinCostFlow, MatchesSendingAUnitAtATime) {
    support::Random random(1);
    for (int round = 0; round < 120; ++round) {
        const int n = 2 + round % 11;
        const long long dearest = round % 3 == 0 ? 2 : round % 3 == 1 ? 30 : 1LL << 45;
        rt::MinCostFlow network(n);
        auto edges = support::random_edges(random, n, 6 * n);
        // Many ways out of the source and into the sink take flow() on to the simplex method.
        for (int i = 0; i < round % 2 * 15; ++i) {
            edges.emplace_back(0, random.integer(0, n - 1));
            edges.emplace_back(random.integer(0, n - 1), n - 1);
        }
        for (const auto& [from, to] : edges)
            network.add_edge(from, to, random.integer(0, 3), random.integer(0LL, dearest));
        std::vector<long long> costs = least_costs(n, network.edges());
        const long long limit =
            random.one_in(2) ? rt::MinCostFlow::kNoLimit : random.integer(0, 30);
        const long long most = std::min(limit, static_cast<long long>(costs.size()) - 1);

        const auto total = network.flow(0, n - 1, limit);
        ASSERT_EQ(total.flow, most);
        ASSERT_EQ(total.cost, costs[most]);
        expect_carried(network, n, total);

        std::vector<std::pair<long long, long long>> expected, corners;
        for (long long f = 0; f <= most; ++f) {
            if (f == 0 || f == most || costs[f - 1] + costs[f + 1] != 2 * costs[f])
                expected.emplace_back(f, costs[f]);
        }
        for (const auto& [flow, cost] : network.slope(0, n - 1, limit))
            corners.emplace_back(flow, cost);
        ASSERT_EQ(corners, expected);
        expect_carried(network, n, total);
    }
}

TEST(MinCostFlow, TakesTheLargestCapacities) {
    rt::MinCostFlow network(3);
    network.add_edge(0, 1, rt::MinCostFlow::kNoLimit, 0);
    for (int cost = 1; cost <= 100; ++cost) network.add_edge(1, 2, 1, cost);
    EXPECT_EQ(network.flow(0, 2).cost, 5050);
    network.add_edge(1, 2, rt::MinCostFlow::kNoLimit, 0);
    EXPECT_EQ(network.flow(0, 2).flow, rt::MinCostFlow::kNoLimit);
}

TEST(MinCostFlowDeathTest, RefusesBadArguments) {
    rt::MinCostFlow network(2);
    EXPECT_ASSERTS(network.add_edge(0, 1, 1, -1));
    EXPECT_ASSERTS(network.flow(0, 0));
    network.add_edge(0, 1, 1, 1LL << 60);
    EXPECT_ASSERTS(network.slope(0, 1));
}

}  // namespace min_cost_flow_test
