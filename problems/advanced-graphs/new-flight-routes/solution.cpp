// New Flight Routes: chains pairs of a source and a sink that it reaches into one cycle, and then
// joins the other sinks to the other sources. O(n + m).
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

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a - 1].push_back(b - 1);
    }
    const auto [parts, part_of] = rt::strong_component_numbers(flights);  // in topological order
    if (parts == 1) {
        cout << "0\n";
        return 0;
    }
    // First any neighbour before and after each part, or the part itself; then a source and a sink.
    vector<int> city(parts), source(parts), sink(parts);
    for (int c = 0; c < parts; ++c) source[c] = sink[c] = c;
    for (int a = 0; a < n; ++a) {
        city[part_of[a]] = a + 1;
        for (const int b : flights[a]) {
            if (part_of[a] == part_of[b]) continue;
            source[part_of[b]] = part_of[a];
            sink[part_of[a]] = part_of[b];
        }
    }
    for (int c = 0; c < parts; ++c) source[c] = source[source[c]];
    for (int c = parts - 1; c >= 0; --c) sink[c] = sink[sink[c]];

    vector<int> from, to;  // the ends of the new flights
    vector<bool> used(parts);
    for (int c = 0; c < parts; ++c) {
        if (used[source[c]] || used[sink[c]]) continue;
        used[source[c]] = used[sink[c]] = true;
        from.push_back(city[sink[c]]);
        to.push_back(city[source[c]]);
    }
    const int core = to[0];
    rotate(to.begin(), to.begin() + 1, to.end());
    for (int c = 0; c < parts; ++c) {
        if (!used[c] && sink[c] == c) from.push_back(city[c]);
        if (!used[c] && source[c] == c) to.push_back(city[c]);
    }
    const int k = max(from.size(), to.size());
    from.resize(k, core);
    to.resize(k, core);
    cout << k << '\n';
    for (int i = 0; i < k; ++i) cout << from[i] << ' ' << to[i] << '\n';
}
