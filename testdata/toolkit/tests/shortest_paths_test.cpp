// Tests of shortest_paths.hpp: how many edges each victim scans.
#include "shortest_paths.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "graph_checks.hpp"
#include "relabelling.hpp"

namespace shortest_paths_test {

using namespace toolkit;

constexpr long long kUnseen = Reader::kHighest;

struct Search {
    std::vector<Edges> leaving;
    Integers label;
    long long steps = 0;

    explicit Search(const Network& network) : leaving(network.n), label(network.n, kUnseen) {
        for (const Edge& edge : network.edges) leaving[edge.from].push_back(edge);
        label[0] = 0;
    }

    template <class Improved>
    void scan(long long vertex, Improved improved) {
        for (const auto& [from, to, weight] : leaving[vertex]) {
            ++steps;
            if (label[from] + weight >= label[to]) continue;
            improved(to, std::exchange(label[to], label[from] + weight));
        }
    }
};

enum class Entry { back, front, small_first, seen_first };

long long spfa_steps(const Network& network, Entry entry, bool large_last) {
    Search search(network);
    const Integers& label = search.label;
    std::deque<long long> queue = {0};
    Integers waiting(network.n);
    for (long long sum = 0; !queue.empty();) {
        const long long vertex = queue.front();
        const bool deferred = large_last && label[vertex] * std::ssize(queue) > sum;
        queue.pop_front();
        if (deferred) {
            queue.push_back(vertex);
            continue;
        }
        waiting[vertex] = 0;
        sum -= label[vertex];
        search.scan(vertex, [&](long long to, long long old) {
            sum += label[to] - (waiting[to] ? old : 0);
            if (std::exchange(waiting[to], 1)) return;
            const bool small = !queue.empty() && label[to] < label[queue.front()];
            const bool first = entry == Entry::front || (entry == Entry::small_first && small) ||
                               (entry == Entry::seen_first && old != kUnseen);
            first ? queue.push_front(to) : queue.push_back(to);
        });
    }
    return search.steps;
}

enum class Outdated { skipped, scanned, kept_as_key };

long long heap_steps(const Network& network, Outdated outdated) {
    Search search(network);
    std::set<std::pair<long long, long long>> heap = {{0, 0}};
    Integers waiting(network.n);
    while (!heap.empty()) {
        const auto [key, vertex] = heap.extract(heap.begin()).value();
        if (outdated == Outdated::skipped && key > search.label[vertex]) continue;
        if (outdated == Outdated::scanned && vertex == network.n - 1) break;
        waiting[vertex] = 0;
        search.scan(vertex, [&](long long to, long long) {
            if (outdated == Outdated::kept_as_key && std::exchange(waiting[to], 1)) return;
            heap.emplace(search.label[to], to);
        });
    }
    return search.steps;
}

void expect_legal(const Network& network, long long lightest, long long heaviest) {
    EXPECT_TRUE(is_simple_directed(network.edges) && is_acyclic(network.n, network.edges));
    EXPECT_EQ(std::ranges::count(reachable_from(0, network.n, network.edges), false), 0);
    for (const Edge& edge : network.edges) {
        EXPECT_TRUE(lightest <= edge.weight && edge.weight <= heaviest);
    }
}

TEST(ShortestPaths, AreLegalAtEverySize) {
    for (long long size = 1; size <= 26; ++size) {
        const Network hub = rescanned_hub(size, size / 4 + 1);
        EXPECT_EQ(std::ssize(hub.edges), size);
        EXPECT_LE(hub.n, size + 1);
        expect_legal(hub, 1, size / 4 + 1);
        const Network detours = negative_detours(size, 100);
        EXPECT_LE(detours.n, size);
        expect_legal(detours, -100, 100);
    }
}

TEST(ShortestPaths, TheHubIsQuadraticForAllButDijkstra) {
    Random random(1);
    for (const long long m : {160, 320}) {
        Network hub = rescanned_hub(m, 4 * m);
        scramble_keeping_ends(random, hub.edges, hub.n);
        const long long quadratic = m * m / 40;
        EXPECT_EQ(heap_steps(hub, Outdated::skipped), m);
        EXPECT_GT(heap_steps(hub, Outdated::scanned), quadratic);
        EXPECT_GT(heap_steps(hub, Outdated::kept_as_key), quadratic);
        for (const Entry entry : {Entry::back, Entry::small_first, Entry::seen_first}) {
            EXPECT_GT(spfa_steps(hub, entry, false), quadratic) << static_cast<int>(entry);
        }
        EXPECT_GT(spfa_steps(hub, Entry::front, false), quadratic / 2);
        EXPECT_GT(spfa_steps(hub, Entry::back, true), quadratic);
        EXPECT_GT(spfa_steps(hub, Entry::small_first, true), quadratic);
    }
}

TEST(ShortestPaths, EachNegativeDetourDoublesTheWork) {
    for (const long long stages : {4, 8}) {
        const Network detours = negative_detours(2 * stages + 1, 1000);
        EXPECT_EQ(heap_steps(detours, Outdated::skipped), 3 * ((1LL << stages) - 1));
    }
}

}  // namespace shortest_paths_test
