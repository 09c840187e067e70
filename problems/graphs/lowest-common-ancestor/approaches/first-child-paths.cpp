// Too slow: jumps from path to path, but each path goes on to the first child, not to the largest.
// O(NQ).
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, queries;
    std::cin >> n >> queries;
    std::vector<int> parent(n), children(n), top(n);
    for (int vertex = 1; vertex < n; ++vertex) {
        std::cin >> parent[vertex];
        top[vertex] = children[parent[vertex]]++ == 0 ? top[parent[vertex]] : vertex;
    }
    for (int u, v; std::cin >> u >> v;) {
        while (top[u] != top[v]) {
            if (top[u] < top[v]) std::swap(u, v);
            u = parent[top[u]];
        }
        std::cout << (u < v ? u : v) << '\n';
    }
}
