// Too slow: Prim's algorithm that scans all vertices for the nearest one. O(N^2 + M).
#include <iostream>
#include <vector>

constexpr int kFar = 2'000'000'000;

struct Link {
    int to = 0, weight = kFar, number = -1;
};

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<Link>> graph(n);
    for (int number = 0, a, b, weight; std::cin >> a >> b >> weight; ++number) {
        graph[a].push_back({b, weight, number});
        graph[b].push_back({a, weight, number});
    }

    std::vector<Link> best(n);  // the lightest edge from the tree to each vertex
    std::vector<char> inside(n);
    long long total = 0;
    for (int size = 1, newest = 0; size < n; ++size) {
        inside[newest] = true;
        for (const Link& link : graph[newest]) {
            if (!inside[link.to] && link.weight < best[link.to].weight) best[link.to] = link;
        }
        newest = 0;  // best[0] stays far
        for (int vertex = 1; vertex < n; ++vertex) {
            if (!inside[vertex] && best[vertex].weight < best[newest].weight) newest = vertex;
        }
        total += best[newest].weight;
    }
    std::cout << total << '\n';
    for (int vertex = 1; vertex < n; ++vertex) std::cout << best[vertex].number << ' ';
    std::cout << '\n';
}
