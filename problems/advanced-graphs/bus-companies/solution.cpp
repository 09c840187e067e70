// Bus Companies: each company is a vertex, paid for on entering and free to leave. O(K log K) for
// K cities in all the lists.
#include <bits/stdc++.h>

// BEGIN TEMPLATE dijkstra.hpp
// Shortest paths from one vertex of a directed graph on [0, n). No weight may be negative, and a
// distance plus a weight must stay below kUnreachable. O(n + m log m).

#include <algorithm>
#include <cassert>
#include <functional>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

namespace rt {

struct WeightedEdge {
    int to;
    long long weight;
};

// graph[v] lists the edges that leave v.
using WeightedGraph = std::vector<std::vector<WeightedEdge>>;

inline constexpr long long kUnreachable = std::numeric_limits<long long>::max();

struct ShortestPaths {
    std::vector<long long> distance;  // kUnreachable where no path leads
    std::vector<int> parent;          // -1 there and at the source

    // The vertices from the source to the target, none twice; empty if there is no path.
    std::vector<int> path_to(int target) const {
        assert(0 <= target && target < static_cast<int>(parent.size()));
        std::vector<int> path;
        if (distance[target] == kUnreachable) return path;
        for (int vertex = target; vertex != -1; vertex = parent[vertex]) path.push_back(vertex);
        std::reverse(path.begin(), path.end());
        return path;
    }
};

// Also takes a weighted Adjacency.
template <class Graph = WeightedGraph>
ShortestPaths dijkstra(const Graph& graph, int source) {
    const int n = static_cast<int>(graph.size());
    assert(0 <= source && source < n);
    ShortestPaths paths{std::vector<long long>(n, kUnreachable), std::vector<int>(n, -1)};
    using Entry = std::pair<long long, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    paths.distance[source] = 0;
    nearest.emplace(0, source);
    while (!nearest.empty()) {
        const auto [distance, vertex] = nearest.top();
        nearest.pop();
        if (distance > paths.distance[vertex]) continue;  // a shorter path has overtaken this one
        for (const auto& [to, weight] : graph[vertex]) {
            assert(0 <= to && to < n && 0 <= weight && weight < kUnreachable - distance);
            if (distance + weight >= paths.distance[to]) continue;
            paths.distance[to] = distance + weight;
            paths.parent[to] = vertex;
            nearest.emplace(distance + weight, to);
        }
    }
    return paths;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> price(m);
    for (int& c : price) cin >> c;
    rt::WeightedGraph graph(n + m);
    for (int company = 0; company < m; ++company) {
        int k;
        cin >> k;
        while (k--) {
            int city;
            cin >> city;
            graph[city - 1].push_back({n + company, price[company]});
            graph[n + company].push_back({city - 1, 0});
        }
    }
    const vector<long long> cost = rt::dijkstra(graph, 0).distance;
    for (int city = 0; city < n; ++city) cout << cost[city] << ' ';
    cout << '\n';
}
