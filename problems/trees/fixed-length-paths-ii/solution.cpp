// Fixed-Length Paths II: at each centroid, all pairs less those within one branch. O(n log n).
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
// BEGIN TEMPLATE centroid_decomposition.hpp
// Centroid decomposition of a tree on [0, n): removes a centroid, which leaves pieces of at most
// half the size, then does the same in each piece. Every path passes through the centroid of the
// smallest piece that holds it. tree[v] lists the neighbours of v, in a vector or an Adjacency,
// with each edge at both ends. O(n log n), no recursion.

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

struct CentroidDecomposition {
    std::vector<int> order;   // of removal; order[0] is a centroid of the whole tree
    std::vector<int> parent;  // the centroid whose removal made this one's piece; -1 for the first
    std::vector<int> level;   // 0 for the first, and at most log2(n)

    struct Member {
        int vertex;
        int from;      // its neighbour towards the centroid
        int distance;  // from the centroid, in edges
    };

    // The part of the centroid's piece that lies behind one of its neighbours, nearest first; empty
    // if that neighbour was removed earlier. All branches together take O(n log n).
    template <class Graph>
    std::vector<Member> branch(const Graph& tree, int centroid, int neighbour) const {
        assert(tree.size() == level.size());
        assert(0 <= centroid && centroid < static_cast<int>(level.size()));
        assert(0 <= neighbour && neighbour < static_cast<int>(level.size()));
        std::vector<Member> members;
        if (level[neighbour] > level[centroid]) members.push_back({neighbour, centroid, 1});
        for (std::size_t head = 0; head < members.size(); ++head) {
            const auto [vertex, from, distance] = members[head];
            for (const int to : tree[vertex]) {
                if (to != from && level[to] > level[centroid])
                    members.push_back({to, vertex, distance + 1});
            }
        }
        return members;
    }
};

template <class Graph = std::vector<std::vector<int>>>
CentroidDecomposition centroid_decomposition(const Graph& tree) {
    const int n = static_cast<int>(tree.size());
    const EulerTour tour = euler_tour(tree);
    std::vector<int> size(n);  // of each subtree within its piece; 0 once removed
    for (int vertex = 0; vertex < n; ++vertex) size[vertex] = tour.subtree_size(vertex);
    CentroidDecomposition result{{}, std::vector<int>(n), std::vector<int>(n)};
    for (std::vector<std::pair<int, int>> pieces{{0, -1}}; !pieces.empty();) {
        auto [root, above] = pieces.back();
        pieces.pop_back();
        // Moves the piece's root into any subtree that holds more than half of it.
        const int total = size[root];
        for (std::size_t i = 0; i < tree[root].size();) {
            const int child = tree[root][i++];
            if (size[child] <= total / 2) continue;
            size[root] = total - std::exchange(size[child], total);
            root = child;
            i = 0;
        }
        size[root] = 0;
        result.order.push_back(root);
        result.parent[root] = above;
        result.level[root] = above == -1 ? 0 : result.level[above] + 1;
        for (const int child : tree[root]) {
            if (size[child] > 0) pieces.emplace_back(child, root);
        }
    }
    assert(result.order.size() == tree.size() && "each edge is listed at both ends");
    return result;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int k1, k2;

// The ordered pairs whose distances add up to between k1 and k2, given at[d] of each distance d.
long long pairs(const vector<int>& at) {
    const int reach = at.size();
    vector<long long> closer(reach + 1);
    partial_sum(at.begin(), at.end(), closer.begin() + 1);
    long long total = 0;
    for (int d = 0; d < reach; ++d) {
        total += at[d] * (closer[clamp(k2 - d + 1, 0, reach)] - closer[clamp(k1 - d, 0, reach)]);
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n >> k1 >> k2;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    // Numbered in preorder, the vertices of a piece lie close together in memory.
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    for (auto& [a, b] : edges) a = tour.begin[a], b = tour.begin[b];
    const auto tree = rt::undirected_graph(n, edges);
    const auto pieces = rt::centroid_decomposition(tree);
    long long twice = 0;
    for (const int centroid : pieces.order) {
        vector<int> whole{1};
        for (const int start : tree[centroid]) {
            const auto members = pieces.branch(tree, centroid, start);
            if (members.empty()) continue;
            vector<int> branch(members.back().distance + 1);
            whole.resize(max(whole.size(), branch.size()));
            for (const auto& member : members) ++branch[member.distance], ++whole[member.distance];
            twice -= pairs(branch);
        }
        twice += pairs(whole);
    }
    cout << twice / 2 << '\n';
}
