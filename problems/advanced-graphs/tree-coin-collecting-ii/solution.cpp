// Tree Coin Collecting II: walks to the subtree that joins the coins, round it, and out again.
// O(n log n + q).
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
// BEGIN TEMPLATE euler_tour.hpp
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
// END TEMPLATE
// BEGIN TEMPLATE lowest_common_ancestor.hpp
// Lowest common ancestors in a rooted tree on [0, n), given each vertex's parent and -1 for the
// root. Any numbering will do. O(n log n) time and memory to build, O(1) a query, no recursion.
// For a tree given as adjacency lists, euler_tour(tree, root).parent is that array.

#include <algorithm>
#include <cassert>
#include <vector>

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

namespace rt {

class LowestCommonAncestor {
public:
    explicit LowestCommonAncestor(const std::vector<int>& parent)
        : place_(parent.size()), parent_places_(walk(parent)) {}

    int query(int one, int other) const {
        assert(0 <= std::min(one, other) && std::max(one, other) < static_cast<int>(place_.size()));
        if (one == other) return one;
        // In preorder, the vertices after the first up to the last all lie below the answer, and
        // one of them is its child.
        const auto [first, last] = std::minmax(place_[one], place_[other]);
        return preorder_[parent_places_.query(first + 1, last + 1)];
    }

private:
    // Fills preorder_ and place_. Returns, for each place, the place of the parent.
    std::vector<int> walk(const std::vector<int>& parent) {
        const int n = static_cast<int>(parent.size());
        std::vector<int> first_child(n, -1);
        std::vector<int> next_sibling(n, -1);
        std::vector<int> waiting;
        for (int vertex = 0; vertex < n; ++vertex) {
            assert(-1 <= parent[vertex] && parent[vertex] < n);
            if (parent[vertex] == -1) {
                waiting.push_back(vertex);
            } else {
                next_sibling[vertex] = first_child[parent[vertex]];
                first_child[parent[vertex]] = vertex;
            }
        }
        assert(waiting.size() == 1 && "a tree has one root");
        std::vector<int> places;
        while (!waiting.empty()) {
            const int vertex = waiting.back();
            waiting.pop_back();
            place_[vertex] = static_cast<int>(preorder_.size());
            preorder_.push_back(vertex);
            places.push_back(parent[vertex] == -1 ? 0 : place_[parent[vertex]]);
            if (next_sibling[vertex] != -1) waiting.push_back(next_sibling[vertex]);
            if (first_child[vertex] != -1) waiting.push_back(first_child[vertex]);
        }
        assert(preorder_.size() == parent.size() && "a tree has no cycle");
        return places;
    }

    std::vector<int> preorder_;
    std::vector<int> place_;  // of each vertex in preorder_
    SparseTable<int> parent_places_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> in_core(n);
    for (int& coin : in_core) cin >> coin;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const int root = find(in_core.begin(), in_core.end(), 1) - in_core.begin();
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges), root);
    int core_edges = 0;
    for (int i = n - 1; i > 0; --i) {
        const int v = tour.preorder[i];
        if (in_core[v]) in_core[tour.parent[v]] = 1, ++core_edges;
    }
    vector<int> entry(n);
    for (const int v : tour.preorder) entry[v] = in_core[v] ? v : entry[tour.parent[v]];
    const rt::LowestCommonAncestor ancestors(tour.parent);
    const vector<int>& depth = tour.depth;
    while (q--) {
        int a, b;
        cin >> a >> b;
        const int in = entry[--a], out = entry[--b];
        const int outside = depth[a] - depth[in] + depth[b] - depth[out];
        const int saved = depth[in] + depth[out] - 2 * depth[ancestors.query(in, out)];
        cout << outside + 2 * core_edges - saved << '\n';
    }
}
