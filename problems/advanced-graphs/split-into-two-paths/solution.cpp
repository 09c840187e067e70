// Split into Two Paths: cuts a topological order into blocks that alternate between the paths.
// O(n + m).
#include <bits/stdc++.h>

// BEGIN TEMPLATE adjacency.hpp
// Compact adjacency lists on [0, n): two arrays in all, in place of a vector for each vertex.
// graph[v] is a range of the edges that leave v, in the order given, and every graph algorithm
// takes this or a vector of vectors. Fewer than 2^31 items; O(n + m) to build, then read-only.
//
//     const auto graph = rt::directed_graph(n, edges);  // pairs, or tuples (from, to, weight)
//     for (const int to : graph[v]) ...                 // or: const auto& [to, weight]

#include <cassert>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace rt {

template <class Item = int>
class Adjacency {
public:
    struct Range {
        const Item* first;
        const Item* last;

        const Item* data() const { return first; }
        const Item* begin() const { return first; }
        const Item* end() const { return last; }
        std::size_t size() const { return last - first; }
        bool empty() const { return first == last; }
        const Item& operator[](std::size_t index) const {
            assert(index < size());
            return first[index];
        }
    };

    // list_items(add) calls add(vertex, item) for every item. It runs twice, to count and to place
    // them, and must make the same calls both times.
    template <class ListItems>
    Adjacency(int n, ListItems list_items) {
        assert(n >= 0);
        offsets_.resize(n + 2);
        list_items([&](int vertex, const Item&) {
            assert(0 <= vertex && vertex < n);
            ++offsets_[vertex + 2];
        });
        std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
        items_.resize(offsets_.back());
        list_items([&](int vertex, const Item& item) {
            Item& slot = items_[offsets_[vertex + 1]++];
            __builtin_prefetch(&slot, 1);  // lets the cache misses of many stores overlap
            slot = item;
        });
        offsets_.pop_back();
    }

    std::size_t size() const { return offsets_.size() - 1; }

    Range operator[](std::size_t vertex) const {
        assert(vertex < size());
        return {items_.data() + offsets_[vertex], items_.data() + offsets_[vertex + 1]};
    }

private:
    std::vector<int> offsets_;
    std::vector<Item> items_;
};

template <class Weight>
struct WeightedItem {
    int to;
    Weight weight;
};

inline Adjacency<> directed_graph(int n, const std::vector<std::pair<int, int>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [from, to] : edges) {
                    assert(0 <= to && to < n);
                    add(from, to);
                }
            }};
}

// Lists each edge at both ends, and so a loop twice.
inline Adjacency<> undirected_graph(int n, const std::vector<std::pair<int, int>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [one, other] : edges) {
                    add(one, other);
                    add(other, one);
                }
            }};
}

template <class Weight>
Adjacency<WeightedItem<Weight>> directed_graph(
    int n, const std::vector<std::tuple<int, int, Weight>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [from, to, weight] : edges) {
                    assert(0 <= to && to < n);
                    add(from, {to, weight});
                }
            }};
}

template <class Weight>
Adjacency<WeightedItem<Weight>> undirected_graph(
    int n, const std::vector<std::tuple<int, int, Weight>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [one, other, weight] : edges) {
                    add(one, {other, weight});
                    add(other, {one, weight});
                }
            }};
}

}  // namespace rt
// END TEMPLATE
// BEGIN TEMPLATE topological_order.hpp
// Orders a directed graph on [0, n) so that every edge leads forward, or finds a cycle that
// prevents it. graph[v] lists where the edges from v lead, in a vector or an Adjacency; loops and
// repeats are allowed. O(n + m), no recursion.

#include <cassert>
#include <optional>
#include <vector>

namespace rt {

// The vertices that no cycle leads to, in topological order.
template <class Graph = std::vector<std::vector<int>>>
std::vector<int> peel_sources(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    std::vector<int> edges_in(n);
    for (int vertex = 0; vertex < n; ++vertex) {
        for (const int to : graph[vertex]) {
            assert(0 <= to && to < n);
            ++edges_in[to];
        }
    }
    std::vector<int> order;
    for (int vertex = 0; vertex < n; ++vertex) {
        if (edges_in[vertex] == 0) order.push_back(vertex);
    }
    for (std::size_t head = 0; head < order.size(); ++head) {
        for (const int to : graph[order[head]]) {
            if (--edges_in[to] == 0) order.push_back(to);
        }
    }
    return order;
}

// Nothing if the graph has a cycle.
template <class Graph = std::vector<std::vector<int>>>
std::optional<std::vector<int>> topological_order(const Graph& graph) {
    std::vector<int> order = peel_sources(graph);
    if (order.size() < graph.size()) return std::nullopt;
    return order;
}

// The vertices of some cycle in order, none twice; empty if there is no cycle.
template <class Graph = std::vector<std::vector<int>>>
std::vector<int> directed_cycle(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    std::vector<bool> peeled(n);
    for (const int vertex : peel_sources(graph)) peeled[vertex] = true;
    // Each vertex that is left has an edge from another, so walking backward ends in a cycle.
    std::vector<int> before(n);
    int start = -1;
    for (int vertex = 0; vertex < n; ++vertex) {
        if (peeled[vertex]) continue;
        start = vertex;
        for (const int to : graph[vertex]) before[to] = vertex;
    }
    if (start == -1) return {};
    for (int step = 0; step < n; ++step) start = before[start];
    std::vector<int> backward{start};
    while (before[backward.back()] != start) backward.push_back(before[backward.back()]);
    return {backward.rbegin(), backward.rend()};
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const vector<int> order = rt::peel_sources(rt::directed_graph(n, edges));
    vector<int> place(n);
    for (int i = 0; i < n; ++i) place[order[i]] = i;
    vector<bool> joined(n + 1);  // whether an edge leads to this place from the one before
    for (auto& [a, b] : edges) {
        a = place[a], b = place[b];
        if (a + 1 == b) joined[b] = true;
    }
    const auto graph = rt::directed_graph(n, edges);
    vector<int> stop(n);  // a block that starts at j lies within [j, stop[j])
    for (int j = n - 1; j >= 0; --j) stop[j] = joined[j + 1] ? stop[j + 1] : j + 1;

    // If a block can start at i, the start of the block before it; otherwise -1.
    vector<int> previous(n + 1, -1);
    for (int i = 1; i <= stop[0]; ++i) previous[i] = 0;
    for (int j = 1; j < n; ++j) {
        if (previous[j] == -1) continue;
        if (stop[j] == n) previous[n] = j;
        for (const int i : graph[j - 1]) {
            if (j < i && i <= stop[j]) previous[i] = j;
        }
    }
    if (previous[n] == -1) {
        cout << "NO\n";
        return 0;
    }
    deque<int> paths[2];
    for (int i = n, side = 0; i > 0; i = previous[i], side ^= 1) {
        for (int j = i - 1; j >= previous[i]; --j) paths[side].push_front(order[j] + 1);
    }
    cout << "YES\n";
    for (const auto& path : paths) {
        cout << path.size();
        for (const int vertex : path) cout << ' ' << vertex;
        cout << '\n';
    }
}
