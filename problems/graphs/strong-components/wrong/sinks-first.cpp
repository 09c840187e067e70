// Wrong: prints the components in the order in which Tarjan's algorithm finishes them.
#include <iostream>

#include "strong_components.hpp"

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<int>> graph(n);
    for (int from, to; std::cin >> from >> to;) graph[from].push_back(to);
    auto components = rt::strong_components(graph);
    std::cout << components.size() << '\n';
    for (; !components.empty(); components.pop_back()) {
        std::cout << components.back().size();
        for (const int vertex : components.back()) std::cout << ' ' << vertex;
        std::cout << '\n';
    }
}
