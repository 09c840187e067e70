// Roots a tree on [0, n) and lays it out in preorder, where each subtree is a range. tree[v] lists
// the neighbours of v, or only its children, in a vector or an Adjacency; children are visited in
// that order. O(n), no recursion.
#pragma once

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
