// Heavy-light decomposition: gives each vertex of a tree on [0, n) a place in [0, n), so that a
// subtree is one range of places and a path is O(log n) ranges. Keep the values in a segment tree
// by place; an edge's value goes to its lower end. tree[v] lists the neighbours of v, or only its
// children, in a vector or an Adjacency. O(n) to build, O(log n) a path, no recursion.
#pragma once

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "euler_tour.hpp"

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
