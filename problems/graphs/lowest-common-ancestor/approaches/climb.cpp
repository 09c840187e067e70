// Too slow: the larger number cannot be the ancestor, so it steps up until the two meet. O(NQ).
#include <iostream>

int parent[500'000];

int main() {
    int n, queries;
    std::cin >> n >> queries;
    for (int vertex = 1; vertex < n; ++vertex) std::cin >> parent[vertex];
    for (int u, v; std::cin >> u >> v;) {
        while (u != v) {
            int& larger = u > v ? u : v;
            larger = parent[larger];
        }
        std::cout << u << '\n';
    }
}
