// Too slow: Dijkstra's algorithm that scans a vertex again for every outdated heap entry. O(M^2).
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, source, target;
    std::cin >> n >> m >> source >> target;
    std::vector<std::vector<std::pair<int, int>>> graph(n);
    for (int from, to, weight; std::cin >> from >> to >> weight;)
        graph[from].push_back({to, weight});

    std::vector<long long> distance(n, -1);
    std::vector<int> parent(n);
    std::priority_queue<std::pair<long long, int>> heap;  // distances are negated
    distance[source] = 0;
    for (heap.push({0, source}); !heap.empty();) {
        const int vertex = heap.top().second;
        heap.pop();
        for (const auto& [to, weight] : graph[vertex]) {
            if (distance[to] != -1 && distance[to] <= distance[vertex] + weight) continue;
            distance[to] = distance[vertex] + weight;
            parent[to] = vertex;
            heap.push({-distance[to], to});
        }
    }

    std::cout << distance[target];
    if (distance[target] == -1) return 0;
    std::vector<int> heads;
    for (int vertex = target; vertex != source; vertex = parent[vertex]) heads.push_back(vertex);
    std::cout << ' ' << heads.size() << '\n';
    for (auto head = heads.rbegin(); head != heads.rend(); ++head) {
        std::cout << parent[*head] << ' ' << *head << '\n';
    }
}
