// Random graphs and trees, and naive answers about them, for the tests of the graph headers.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "support.hpp"

namespace support {

using EdgeList = std::vector<std::pair<int, int>>;
using Lists = std::vector<std::vector<int>>;

inline constexpr int kTooDeepToRecurse = 100'000;  // with the sanitizers' stack frames

// Up to `most` edges, with loops and repeats.
inline EdgeList random_edges(Random& random, int n, int most) {
    EdgeList edges(n == 0 ? 0 : random.integer(0, most));
    for (auto& edge : edges) edge = {random.integer(0, n - 1), random.integer(0, n - 1)};
    return edges;
}

inline EdgeList path_edges(int n) {
    EdgeList edges(n - 1);
    for (int vertex = 1; vertex < n; ++vertex) edges[vertex - 1] = {vertex - 1, vertex};
    return edges;
}

inline Lists directed_lists(int n, const EdgeList& edges) {
    Lists lists(n);
    for (const auto& [from, to] : edges) lists[from].push_back(to);
    return lists;
}

inline Lists undirected_lists(int n, const EdgeList& edges) {
    Lists lists(n);
    for (const auto& [one, other] : edges) {
        lists[one].push_back(other);
        lists[other].push_back(one);
    }
    return lists;
}

inline bool holds(const std::vector<int>& values, int value) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

inline std::vector<int> reachable(const Lists& graph, int start) {
    std::vector<int> seen{start};
    for (std::size_t i = 0; i < seen.size(); ++i) {
        for (const int to : graph[seen[i]]) {
            if (!holds(seen, to)) seen.push_back(to);
        }
    }
    return seen;
}

// Anything from a path to a bush, numbered at random.
struct RandomTree {
    RandomTree(Random& random, int n) : parent(n, -1) {
        const std::vector<int> name = random.permutation(n);
        const int stride = random.integer(1, n);
        root = name[0];
        for (int i = 1; i < n; ++i) {
            parent[name[i]] = name[i - random.integer(1, std::min(i, stride))];
            edges.emplace_back(name[i], parent[name[i]]);
        }
        random.shuffle(edges);
    }

    int root;
    std::vector<int> parent;
    EdgeList edges;
};

// The vertex, its parent, and so on up to the root.
inline std::vector<int> climb(const std::vector<int>& parent, int vertex) {
    std::vector<int> path;
    for (; vertex != -1; vertex = parent[vertex]) path.push_back(vertex);
    return path;
}

inline int meeting_point(const std::vector<int>& parent, int one, int other) {
    const std::vector<int> above = climb(parent, one);
    while (!holds(above, other)) other = parent[other];
    return other;
}

}  // namespace support
