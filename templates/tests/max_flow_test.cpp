#include "max_flow.hpp"

#include "flow_support.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace max_flow_test {

// A flow and a cut of the same size prove each other best.
void expect_maximum(const rt::MaxFlow<>& network, int n, int source, int sink, long long amount) {
    ASSERT_TRUE(support::is_flow(n, network.edges(), source, sink, amount));
    const std::vector<bool> side = network.min_cut(source);
    ASSERT_TRUE(side[source] && !side[sink]);
    long long cut = 0;
    for (const auto& edge : network.edges())
        cut += side[edge.from] && !side[edge.to] ? edge.capacity : 0;
    ASSERT_EQ(cut, amount);
}

TEST(MaxFlow, EqualsACutUnderLimitsAndChanges) {
    support::Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int n = 2 + round % 30;
        const long long widest = round % 7 == 0 ? 1LL << 50 : 1 + round % 7;
        rt::MaxFlow network(n);
        for (const auto& [from, to] : support::random_edges(random, n, 6 * n))
            network.add_edge(from, to, random.integer(0LL, widest));
        const int source = random.integer(0, n - 1), sink = (source + random.integer(1, n - 1)) % n;
        const int last = network.add_edge(source, random.integer(0, n - 1), 1);
        rt::MaxFlow limited = network;
        const long long most = network.flow(source, sink);
        expect_maximum(network, n, source, sink, most);

        const long long limit = random.integer(0LL, most + 1);
        const long long part = limited.flow(source, sink, limit);
        ASSERT_EQ(part, std::min(limit, most));
        ASSERT_TRUE(support::is_flow(n, limited.edges(), source, sink, part));
        limited.change_edge(last, 3 * widest, limited.edges()[last].flow);
        const long long rest = limited.flow(source, sink);
        ASSERT_EQ(limited.edges()[last].capacity, 3 * widest);
        expect_maximum(limited, n, source, sink, part + rest);
    }
}

TEST(MaxFlow, TakesTheLargestCapacities) {
    constexpr long long kMost = std::numeric_limits<long long>::max();
    rt::MaxFlow network(3);
    for (const int to : {1, 1, 0}) network.add_edge(0, to, kMost);
    network.add_edge(1, 2, kMost - 1);
    EXPECT_EQ(network.flow(0, 2), kMost - 1);
}

TEST(MaxFlow, FollowsALongNarrowingPath) {
    constexpr int kLength = 20'000;
    rt::MaxFlow<int> network(kLength + 1);
    for (int i = 0; i < kLength; ++i) network.add_edge(i, i + 1, kLength + 1 - i);
    EXPECT_EQ(network.flow(0, kLength), 2);
    EXPECT_TRUE(support::is_flow(kLength + 1, network.edges(), 0, kLength, 2));
}

TEST(MaxFlowDeathTest, RefusesBadArguments) {
    rt::MaxFlow network(2);
    network.add_edge(0, 1, 1);
    EXPECT_ASSERTS(network.add_edge(0, 1, -1));
    EXPECT_ASSERTS(network.add_edge(0, 2, 1));
    EXPECT_ASSERTS(network.flow(1, 1));
    EXPECT_ASSERTS(network.change_edge(0, 1, 2));
}

}  // namespace max_flow_test
