// Wrong: finds the right path, but passes its weight through an int.
#include <iostream>

#include "dijkstra.hpp"

int main() {
    int n, m, source, target;
    std::cin >> n >> m >> source >> target;
    rt::WeightedGraph graph(n);
    for (int from, to, weight; std::cin >> from >> to >> weight;)
        graph[from].push_back({to, weight});
    const rt::ShortestPaths paths = rt::dijkstra(graph, source);
    const std::vector<int> path = paths.path_to(target);
    const int total = path.empty() ? -1 : paths.distance[target];
    std::cout << total;
    if (!path.empty()) std::cout << ' ' << path.size() - 1;
    for (std::size_t i = 1; i < path.size(); ++i)
        std::cout << '\n' << path[i - 1] << ' ' << path[i];
    std::cout << '\n';
}
