// Reachability Queries: unite bitsets over the strong components, for one block of targets at a
// time. O(n (n + m) / 64 + q).
#include <bits/stdc++.h>

// BEGIN TEMPLATE strong_components.hpp
// The strongly connected components of a directed graph on [0, n), in topological order: no edge
// leads to an earlier component. graph[v] lists where the edges from v lead, in a vector or an
// Adjacency; loops and repeats are allowed. Tarjan's algorithm without recursion, O(n + m).

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>
#include <vector>

namespace rt {

struct ComponentNumbers {
    int count;
    std::vector<int> of;  // each vertex's component, in [0, count)
};

// Calls found(begin, end) with the vertices of each component, from the last component to the
// first.
template <class Graph, class Found>
ComponentNumbers find_strong_components(const Graph& graph, Found found) {
    const int n = static_cast<int>(graph.size());
    using Iterator = decltype(graph[0].begin());
    struct Call {
        Iterator next, end;
        int place;  // of the vertex in `open`
        int low;    // the first place in `open` known to be in reach
    };
    constexpr int kUnseen = -1;
    // Left uninitialised, so that only the part in use costs time.
    const std::unique_ptr<Call[]> callers(new Call[n]);
    const std::unique_ptr<int[]> open(new int[n]);  // seen, but in no component yet
    std::vector<int> mark(n, kUnseen);  // a place in `open`; then n + the components found before
    int depth = 0, open_count = 0, count = 0;

    const auto enter = [&](int vertex) {
        const int place = open_count++;
        mark[vertex] = place;
        open[place] = vertex;
        const auto& edges = graph[vertex];
        // In a sparse graph the search mostly waits for memory, so ask for it early.
        for (std::size_t i = 0; i < edges.size() && i < 4; ++i) {
            assert(0 <= edges[i] && edges[i] < n);
            __builtin_prefetch(&mark[edges[i]]);
            __builtin_prefetch(graph[edges[i]].data());
        }
        return Call{edges.begin(), edges.end(), place, place};
    };
    for (int start = 0; start < n; ++start) {
        if (mark[start] != kUnseen) continue;
        for (Call call = enter(start);;) {
            while (call.next != call.end) {
                const int to = *call.next++;
                assert(0 <= to && to < n);
                if (mark[to] == kUnseen) {
                    callers[depth++] = call;
                    call = enter(to);
                } else {
                    call.low = std::min(call.low, mark[to]);
                }
            }
            const int low = call.low;
            if (low == call.place) {
                found(open.get() + low, open.get() + open_count);
                while (open_count > low) mark[open[--open_count]] = n + count;
                ++count;
            }
            if (depth == 0) break;
            call = callers[--depth];
            call.low = std::min(call.low, low);
        }
    }
    for (int& number : mark) number = count - 1 - (number - n);
    return {count, std::move(mark)};
}

// The faster choice where there may be many components.
template <class Graph = std::vector<std::vector<int>>>
ComponentNumbers strong_component_numbers(const Graph& graph) {
    return find_strong_components(graph, [](const int*, const int*) {});
}

// The vertices of each component.
template <class Graph = std::vector<std::vector<int>>>
std::vector<std::vector<int>> strong_components(const Graph& graph) {
    std::vector<std::vector<int>> components;
    components.reserve(graph.size());
    find_strong_components(
        graph, [&](const int* begin, const int* end) { components.emplace_back(begin, end); });
    std::reverse(components.begin(), components.end());
    return components;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kBlock = 1024;

int main() {
    ios::sync_with_stdio(false);
    int n, m, q, a, b;
    cin >> n >> m >> q;
    vector<vector<int>> graph(n);
    while (m-- && cin >> a >> b) graph[a - 1].push_back(b - 1);
    const auto [parts, part] = rt::strong_component_numbers(graph);
    vector<vector<int>> successors(parts);
    for (int v = 0; v < n; ++v) {
        for (const int next : graph[v]) {
            if (part[next] != part[v]) successors[part[v]].push_back(part[next]);
        }
    }
    vector<vector<pair<int, int>>> asked(parts);  // by target: the start, and the query's number
    for (int i = 0; i < q && cin >> a >> b; ++i) asked[part[b - 1]].emplace_back(part[a - 1], i);
    vector<bitset<kBlock>> reach(parts);
    vector<bool> answers(q);
    for (int first = 0; first < parts; first += kBlock) {
        const int end = min(parts, first + kBlock);
        for (int v = end - 1; v >= 0; --v) {
            reach[v].reset();
            if (v >= first) reach[v].set(v - first);
            for (const int next : successors[v]) reach[v] |= reach[next];
        }
        for (int target = first; target < end; ++target) {
            for (const auto& [start, i] : asked[target]) answers[i] = reach[start][target - first];
        }
    }
    for (const bool yes : answers) cout << (yes ? "YES\n" : "NO\n");
}
