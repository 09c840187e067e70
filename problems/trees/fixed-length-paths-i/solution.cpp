// Fixed-Length Paths I: count the paths through a centroid, remove it, and recurse. O(n log n).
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
using namespace std;

struct Member {
    int vertex, above, dist;  // `above` is the parent's index in the same list
};

int k;
vector<vector<int>> tree;
vector<bool> removed;

// The piece that holds `start`, breadth first. Distances count from the removed vertex beside it.
vector<Member> branch_at(int start) {
    vector<Member> members{{start, 0, 1}};
    for (int i = 0; i < static_cast<int>(members.size()); ++i) {
        const auto [v, above, dist] = members[i];
        for (const int to : tree[v]) {
            if (!removed[to] && to != members[above].vertex) members.push_back({to, i, dist + 1});
        }
    }
    return members;
}

int centroid_of(const vector<Member>& members) {
    const int total = members.size();
    vector<int> subtree(total, 1);
    int i = total - 1;
    for (; 2 * subtree[i] <= total; --i) subtree[members[i].above] += subtree[i];
    return members[i].vertex;
}

long long count_paths(int centroid) {
    removed[centroid] = true;
    long long paths = 0;
    vector<int> seen{1};  // by distance from the centroid
    for (const int start : tree[centroid]) {
        if (removed[start]) continue;
        const vector<Member> members = branch_at(start);
        const int reach = max<int>(seen.size(), members.back().dist + 1);
        seen.resize(reach);
        for (const Member& member : members) {
            const int rest = k - member.dist;
            if (0 <= rest && rest < reach) paths += seen[rest];
        }
        for (const Member& member : members) ++seen[member.dist];
        paths += count_paths(centroid_of(members));
    }
    return paths;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n >> k;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    // Numbered in preorder, the vertices of a piece lie close together in memory.
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    tree.resize(n);
    for (int v = 1; v < n; ++v) {
        const int parent = tour.begin[tour.parent[tour.preorder[v]]];
        tree[parent].push_back(v);
        tree[v].push_back(parent);
    }
    removed.resize(n);
    cout << count_paths(centroid_of(branch_at(0))) << '\n';
}
