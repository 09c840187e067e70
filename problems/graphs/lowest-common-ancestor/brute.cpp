// Brute force: marks the ancestors of u, then walks up from v to the first mark. O(NQ).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kReach = 5000;

int main() {
    int n, queries;
    std::cin >> n >> queries;
    toolkit::give_up_if(n > kReach || queries > kReach);
    std::vector<int> parent(n, -1);
    for (int vertex = 1; vertex < n; ++vertex) std::cin >> parent[vertex];
    for (int u, v; std::cin >> u >> v;) {
        std::vector<bool> above_u(n);
        for (; u != -1; u = parent[u]) above_u[u] = true;
        while (!above_u[v]) v = parent[v];
        std::cout << v << '\n';
    }
}
