// Centroid decomposition of a tree on [0, n): removes a centroid, which leaves pieces of at most
// half the size, then does the same in each piece. Every path passes through the centroid of the
// smallest piece that holds it. tree[v] lists the neighbours of v, in a vector or an Adjacency,
// with each edge at both ends. O(n log n), no recursion.
#pragma once

#include <cassert>
#include <utility>
#include <vector>

#include "euler_tour.hpp"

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
