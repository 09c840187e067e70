// Brute force: keeps the edges and searches the graph for every question. O(Q (N + Q)).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr long long kMostSteps = 20'000'000;

void visit(const std::vector<std::vector<int>>& graph, int vertex, std::vector<bool>& seen) {
    if (seen[vertex]) return;
    seen[vertex] = true;
    for (const int neighbour : graph[vertex]) visit(graph, neighbour, seen);
}

int main() {
    long long n, queries;
    std::cin >> n >> queries;
    toolkit::give_up_if(queries * (n + queries) > kMostSteps);
    std::vector<std::vector<int>> graph(n);
    for (int type, u, v; std::cin >> type >> u >> v;) {
        if (type == 0) {
            graph[u].push_back(v);
            graph[v].push_back(u);
            continue;
        }
        std::vector<bool> seen(n);
        visit(graph, u, seen);
        std::cout << (seen[v] ? 1 : 0) << '\n';
    }
}
