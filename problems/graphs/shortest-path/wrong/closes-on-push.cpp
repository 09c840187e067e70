// Wrong: fixes a vertex's distance when it first enters the heap, not when it leaves.
#include <queue>
#include <utility>
#include <vector>

#include "dijkstra.hpp"
#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    rt::WeightedGraph graph(in.read());
    int edges, source, target;
    in >> edges >> source >> target;
    while (edges-- > 0) {
        const int from = in.read();
        graph[from].push_back({in.read(), in.read()});
    }

    rt::ShortestPaths found{std::vector<long long>(graph.size(), rt::kUnreachable),
                            std::vector<int>(graph.size(), -1)};
    std::priority_queue<std::pair<long long, int>> heap;  // distances are negated
    heap.push({found.distance[source] = 0, source});
    while (!heap.empty()) {
        const auto [negated, vertex] = heap.top();
        heap.pop();
        for (const auto& [to, weight] : graph[vertex]) {
            if (found.distance[to] != rt::kUnreachable) continue;
            found.distance[to] = weight - negated;
            found.parent[to] = vertex;
            heap.push({negated - weight, to});
        }
    }

    const std::vector<int> path = found.path_to(target);
    if (path.empty()) std::puts("-1");
    if (!path.empty()) std::printf("%lld %zu\n", found.distance[target], path.size() - 1);
    for (std::size_t i = 1; i < path.size(); ++i) std::printf("%d %d\n", path[i - 1], path[i]);
}
