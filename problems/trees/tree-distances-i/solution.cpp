// Tree Distances I: one of the two ends of a longest path is always a farthest vertex. O(n).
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
using namespace std;

// A breadth-first search. Returns its last vertex, which is a farthest one.
int measure_from(const rt::Adjacency<>& tree, int start, vector<int>& dist) {
    dist.assign(tree.size(), -1);
    dist[start] = 0;
    vector<int> order{start};
    for (size_t i = 0; i < order.size(); ++i) {
        const int v = order[i];
        for (const int to : tree[v]) {
            if (dist[to] != -1) continue;
            dist[to] = dist[v] + 1;
            order.push_back(to);
        }
    }
    return order.back();
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) cin >> a >> b;
    const auto tree = rt::undirected_graph(n + 1, edges);
    vector<int> from_root, from_a, from_b;
    const int a = measure_from(tree, 1, from_root);
    const int b = measure_from(tree, a, from_a);
    measure_from(tree, b, from_b);
    for (int v = 1; v <= n; ++v) cout << max(from_a[v], from_b[v]) << (v < n ? ' ' : '\n');
}
