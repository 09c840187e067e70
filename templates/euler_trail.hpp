// A walk that uses each edge of a graph on [0, n) exactly once, or nothing if there is none. It
// begins at `start`; with -1 it begins wherever it can. The degrees decide where it ends, so it is
// a circuit whenever the graph has one. Loops, repeats and isolated vertices are allowed; n > 0.
// Hierholzer's algorithm without recursion, O(n + m).
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

namespace rt {

struct EulerTrail {
    std::vector<int> vertices;  // one more than there are edges
    std::vector<int> edges;     // edges[i] is the index of the edge from vertices[i] to the next

    bool is_circuit() const { return vertices.front() == vertices.back(); }
};

enum class EdgeKind { kDirected, kUndirected };

inline std::optional<EulerTrail> euler_trail(int n, const std::vector<std::pair<int, int>>& edges,
                                             EdgeKind kind, int start = -1) {
    assert(n > 0 && -1 <= start && start < n);
    const int m = static_cast<int>(edges.size());
    const bool directed = kind == EdgeKind::kDirected;
    // Linked lists of the arcs from each vertex: 2i runs along edge i, and 2i + 1 against it.
    std::vector<int> first(n, -1), next(2 * m), surplus(n);
    for (int i = m - 1; i >= 0; --i) {
        const auto [from, to] = edges[i];
        assert(0 <= from && from < n && 0 <= to && to < n);
        next[2 * i] = std::exchange(first[from], 2 * i);
        if (!directed) next[2 * i + 1] = std::exchange(first[to], 2 * i + 1);
        ++surplus[from], --surplus[to];
    }
    int ends = 0;  // how many a trail would need to even out the degrees
    for (int& count : surplus) {
        if (!directed) count &= 1;
        ends += std::max(count, -count);
    }
    if (start == -1 && ends == 0) start = m == 0 ? 0 : edges[0].first;
    if (start == -1)
        start =
            static_cast<int>(std::max_element(surplus.begin(), surplus.end()) - surplus.begin());
    if (ends > 2 || (ends == 2 && surplus[start] != 1)) return std::nullopt;

    EulerTrail trail;
    std::vector<bool> used(m);
    std::vector<std::pair<int, int>> walk{{start, -1}};  // a vertex and the edge that led there
    while (!walk.empty()) {
        const auto [vertex, edge] = walk.back();
        if (const int arc = first[vertex]; arc != -1) {
            first[vertex] = next[arc];
            if (used[arc / 2]) continue;
            used[arc / 2] = true;
            walk.emplace_back(arc % 2 == 0 ? edges[arc / 2].second : edges[arc / 2].first, arc / 2);
        } else {
            walk.pop_back();
            trail.vertices.push_back(vertex);
            if (edge != -1) trail.edges.push_back(edge);
        }
    }
    if (trail.edges.size() < edges.size()) return std::nullopt;
    std::reverse(trail.vertices.begin(), trail.vertices.end());
    std::reverse(trail.edges.begin(), trail.edges.end());
    return trail;
}

}  // namespace rt
