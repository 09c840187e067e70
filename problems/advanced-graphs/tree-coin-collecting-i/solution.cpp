// Tree Coin Collecting I: the path, and one trip from its vertex that is nearest to a coin.
// O((n + q) log n).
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
// BEGIN TEMPLATE heavy_light.hpp
// Heavy-light decomposition: gives each vertex of a tree on [0, n) a place in [0, n), so that a
// subtree is one range of places and a path is O(log n) ranges. Keep the values in a segment tree
// by place; an edge's value goes to its lower end. tree[v] lists the neighbours of v, or only its
// children, in a vector or an Adjacency. O(n) to build, O(log n) a path, no recursion.

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

// Roots a tree on [0, n) and lays it out in preorder, where each subtree is a range. tree[v] lists
// the neighbours of v, or only its children, in a vector or an Adjacency; children are visited in
// that order. O(n), no recursion.

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

struct EulerTour {
    std::vector<int> parent;      // -1 for the root
    std::vector<int> depth;       // in edges
    std::vector<int> preorder;    // read it backward to meet children before their parents
    std::vector<int> begin, end;  // the subtree of v is preorder[begin[v], end[v]), with v first

    int subtree_size(int vertex) const {
        assert(0 <= vertex && vertex < static_cast<int>(parent.size()));
        return end[vertex] - begin[vertex];
    }

    // A vertex is its own ancestor.
    bool is_ancestor(int above, int below) const {
        assert(0 <= std::min(above, below) &&
               std::max(above, below) < static_cast<int>(parent.size()));
        return begin[above] <= begin[below] && begin[below] < end[above];
    }
};

template <class Graph = std::vector<std::vector<int>>>
EulerTour euler_tour(const Graph& tree, int root = 0) {
    const int n = static_cast<int>(tree.size());
    assert(0 <= root && root < n);
    const std::vector<int> unset(n, -1);
    EulerTour tour{unset, unset, {}, unset, unset};
    tour.depth[root] = 0;
    for (std::vector<int> waiting{root}; !waiting.empty();) {
        const int vertex = waiting.back();
        waiting.pop_back();
        tour.begin[vertex] = static_cast<int>(tour.preorder.size());
        tour.preorder.push_back(vertex);
        for (std::size_t i = tree[vertex].size(); i-- > 0;) {
            const int child = tree[vertex][i];
            assert(0 <= child && child < n);
            if (child == tour.parent[vertex]) continue;
            assert(tour.depth[child] == -1 && "a tree has no cycle");
            tour.parent[child] = vertex;
            tour.depth[child] = tour.depth[vertex] + 1;
            waiting.push_back(child);
        }
    }
    assert(tour.preorder.size() == tree.size() && "a tree is connected");
    for (int place = n - 1; place >= 0; --place) {
        const int vertex = tour.preorder[place], parent = tour.parent[vertex];
        tour.end[vertex] = std::max(tour.end[vertex], place + 1);
        if (parent != -1) tour.end[parent] = std::max(tour.end[parent], tour.end[vertex]);
    }
    return tour;
}

}  // namespace rt

namespace rt {

class HeavyLight {
public:
    template <class Graph = std::vector<std::vector<int>>>
    explicit HeavyLight(const Graph& tree, int root = 0) : nodes_(tree.size()) {
        const EulerTour tour = euler_tour(tree, root);
        for (const int vertex : tour.preorder) {
            Node& node = nodes_[vertex];
            node.size = tour.subtree_size(vertex);
            if (vertex == root) node.head = root;
            int heavy = -1;
            for (const int child : tree[vertex]) {
                if (child == tour.parent[vertex]) continue;
                if (heavy == -1 || tour.subtree_size(child) > tour.subtree_size(heavy))
                    heavy = child;
            }
            if (heavy == -1) continue;
            nodes_[heavy] = {node.place + 1, node.head, node.above_head};
            int next_place = node.place + 1 + tour.subtree_size(heavy);
            for (const int child : tree[vertex]) {
                if (child == tour.parent[vertex] || child == heavy) continue;
                nodes_[child] = {next_place, child, vertex};
                next_place += tour.subtree_size(child);
            }
        }
    }

    int place(int vertex) const {
        assert(0 <= vertex && vertex < static_cast<int>(nodes_.size()));
        return nodes_[vertex].place;
    }

    std::pair<int, int> subtree(int vertex) const {
        const int begin = place(vertex);
        return {begin, begin + nodes_[vertex].size};
    }

    // Calls visit(begin, end) for non-empty ranges that make up the path's edges, in no particular
    // order. Returns the lowest common ancestor, the only vertex of the path that they leave out.
    template <class Visit>
    int for_path_edges(int one, int other, Visit visit) const {
        while (true) {
            if (place(one) > place(other)) std::swap(one, other);
            const Node& later = nodes_[other];
            if (nodes_[one].head == later.head) break;
            visit(place(later.head), later.place + 1);
            other = later.above_head;
        }
        if (one != other) visit(place(one) + 1, place(other) + 1);
        return one;
    }

    // The same for the path's vertices, with both ends.
    template <class Visit>
    void for_path_vertices(int one, int other, Visit visit) const {
        const int top = place(for_path_edges<Visit&>(one, other, visit));
        visit(top, top + 1);
    }

    int lowest_common_ancestor(int one, int other) const {
        return for_path_edges(one, other, [](int, int) {});
    }

private:
    struct Node {
        int place = 0;
        int head = 0;  // the highest vertex of its heavy path
        int above_head = -1;
        int size = 0;
    };
    std::vector<Node> nodes_;
};

}  // namespace rt
// END TEMPLATE
// BEGIN TEMPLATE sparse_table.hpp
// Combines non-empty half-open ranges of a fixed array; by default it takes their minimum.
// Combine must be associative with combine(x, x) = x, as are min, max, gcd, and, or.
// O(n log n) time and memory to build, O(1) a query.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

struct Minimum {
    template <class Value>
    Value operator()(const Value& a, const Value& b) const {
        return b < a ? b : a;
    }
};

template <class Value, class Combine = Minimum>
class SparseTable {
public:
    explicit SparseTable(std::vector<Value> values, Combine combine = {})
        : combine_(std::move(combine)) {
        levels_.push_back(std::move(values));
        for (std::size_t half = 1; half < levels_.back().size(); half *= 2) {
            const std::vector<Value>& below = levels_.back();
            std::vector<Value> level(below.begin(), below.end() - half);
            for (std::size_t i = 0; i < level.size(); ++i) {
                level[i] = combine_(below[i], below[i + half]);
            }
            levels_.push_back(std::move(level));
        }
    }

    Value query(int begin, int end) const {
        assert(0 <= begin && begin < end && end <= static_cast<int>(levels_[0].size()));
        const int level = 31 - __builtin_clz(end - begin);
        return combine_(levels_[level][begin], levels_[level][end - (1 << level)]);
    }

private:
    Combine combine_;
    std::vector<std::vector<Value>> levels_;  // levels_[j][i] covers [i, i + 2^j)
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> to_coin(n, -1), order;
    for (int v = 0; v < n; ++v) {
        int coin;
        cin >> coin;
        if (coin) to_coin[v] = 0, order.push_back(v);
    }
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const auto tree = rt::undirected_graph(n, edges);
    for (int i = 0; i < n; ++i) {
        for (const int to : tree[order[i]]) {
            if (to_coin[to] != -1) continue;
            to_coin[to] = to_coin[order[i]] + 1;
            order.push_back(to);
        }
    }
    const rt::HeavyLight paths(tree);
    vector<int> by_place(n);
    for (int v = 0; v < n; ++v) by_place[paths.place(v)] = to_coin[v];
    const rt::SparseTable<int> minima(by_place);
    while (q--) {
        int a, b, vertices = 0, trip = n;
        cin >> a >> b;
        paths.for_path_vertices(a - 1, b - 1, [&](int from, int to) {
            vertices += to - from;
            trip = min(trip, minima.query(from, to));
        });
        cout << vertices - 1 + 2 * trip << '\n';
    }
}
