// The strongly connected components of a directed graph on [0, n), in topological order: no edge
// leads to an earlier component. graph[v] lists where the edges from v lead; loops and repeats are
// allowed. Tarjan's algorithm without recursion, O(n + m).
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

inline std::vector<std::vector<int>> strong_components(const std::vector<std::vector<int>>& graph) {
    const int n = static_cast<int>(graph.size());
    struct Call {
        int vertex;
        int place;  // of the vertex in `open`
        std::size_t next_edge;
    };
    constexpr int kUnseen = -1;
    std::vector<Call> calls;
    std::vector<int> open;             // seen, but in no component yet
    std::vector<int> low(n, kUnseen);  // the first place in `open` known to be in reach; n if done
    std::vector<std::vector<int>> components;

    const auto enter = [&](int vertex) {
        low[vertex] = static_cast<int>(open.size());
        open.push_back(vertex);
        calls.push_back({vertex, low[vertex], 0});
    };
    for (int start = 0; start < n; ++start) {
        if (low[start] == kUnseen) enter(start);
        while (!calls.empty()) {
            const auto [vertex, place, next_edge] = calls.back();
            if (next_edge < graph[vertex].size()) {
                const int to = graph[vertex][next_edge];
                assert(0 <= to && to < n);
                if (low[to] == kUnseen) {
                    enter(to);  // this edge comes up again when that call is over
                } else {
                    low[vertex] = std::min(low[vertex], low[to]);
                    ++calls.back().next_edge;
                }
                continue;
            }
            calls.pop_back();
            if (low[vertex] < place) continue;
            components.emplace_back(open.begin() + place, open.end());
            for (const int member : components.back()) low[member] = n;
            open.resize(place);
        }
    }
    std::reverse(components.begin(), components.end());
    return components;
}

}  // namespace rt
