// Bipartite Matching: a largest set of edges of which no two share a vertex.
// Hopcroft-Karp augments along many disjoint paths in each phase of O(L + R + M).
#include <iostream>
#include <vector>

// BEGIN TEMPLATE bipartite_matching.hpp
// A largest matching of a bipartite graph, as (left, right) pairs in order of left.
// graph[left] lists the neighbours of a left vertex, each in [0, right_count); repeats are allowed.
// Hopcroft-Karp without recursion, O((n + m) sqrt(n)).

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

inline std::vector<std::pair<int, int>> bipartite_matching(
    const std::vector<std::vector<int>>& graph, int right_count) {
    assert(right_count >= 0);
    constexpr int kNone = -1;
    const int left_count = static_cast<int>(graph.size());
    std::vector<int> right_of(left_count, kNone);
    std::vector<int> left_of(right_count, kNone);
    std::vector<int> layer;
    std::vector<int> reached_from;  // the first layer with an edge to each right vertex
    std::vector<int> queue;
    std::vector<int> path;
    std::vector<std::size_t> tried;  // how many of each left vertex's edges, in this phase

    const auto build_layers = [&] {
        layer.assign(left_count, kNone);
        reached_from.assign(right_count, kNone);
        queue.clear();
        for (int left = 0; left < left_count; ++left) {
            if (right_of[left] != kNone) continue;
            layer[left] = 0;
            queue.push_back(left);
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const int right : graph[queue[head]]) {
                assert(0 <= right && right < right_count);
                if (reached_from[right] != kNone) continue;
                reached_from[right] = layer[queue[head]];
                const int owner = left_of[right];
                if (owner == kNone) continue;
                layer[owner] = layer[queue[head]] + 1;
                queue.push_back(owner);
            }
        }
    };

    // Walks down the layers to a free right vertex, then shifts the partners along the way.
    const auto augment = [&](int start) {
        path.assign(1, start);
        while (!path.empty()) {
            const int left = path.back();
            if (tried[left] == graph[left].size()) {
                path.pop_back();
                continue;
            }
            const int right = graph[left][tried[left]++];
            if (reached_from[right] != layer[left]) continue;
            const int owner = left_of[right];
            if (owner == kNone) break;
            if (layer[owner] == layer[left] + 1) path.push_back(owner);
        }
        for (const int left : path) {
            right_of[left] = graph[left][tried[left] - 1];
            left_of[right_of[left]] = left;
            layer[left] = kNone;  // the paths of a phase share no vertex
        }
        return !path.empty();
    };

    for (bool grew = true; grew;) {
        grew = false;
        build_layers();
        tried.assign(left_count, 0);
        for (int left = 0; left < left_count; ++left) {
            if (right_of[left] == kNone && augment(left)) grew = true;
        }
    }
    std::vector<std::pair<int, int>> matching;
    for (int left = 0; left < left_count; ++left) {
        if (right_of[left] != kNone) matching.emplace_back(left, right_of[left]);
    }
    return matching;
}

}  // namespace rt
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    int left_count, right_count, edges;
    std::cin >> left_count >> right_count >> edges;
    std::vector<std::vector<int>> graph(left_count);
    while (edges-- > 0) {
        int left, right;
        std::cin >> left >> right;
        graph[left].push_back(right);
    }
    const auto matching = rt::bipartite_matching(graph, right_count);
    std::cout << matching.size() << '\n';
    for (const auto& [left, right] : matching) std::cout << left << ' ' << right << '\n';
}
