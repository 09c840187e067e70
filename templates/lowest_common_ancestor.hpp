// Lowest common ancestors in a rooted tree on [0, n), given each vertex's parent and -1 for the
// root. Any numbering will do. O(n log n) time and memory to build, O(1) a query, no recursion.
// For a tree given as adjacency lists, euler_tour(tree, root).parent is that array.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "sparse_table.hpp"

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
