// Wrong: trusts path compression to have left every vertex directly below its root.
#include <iostream>
#include <numeric>
#include <vector>

int root(std::vector<int>& parent, int vertex) {
    if (parent[vertex] != vertex) parent[vertex] = root(parent, parent[vertex]);
    return parent[vertex];
}

int main() {
    int n, queries;
    std::cin >> n >> queries;
    std::vector<int> parent(n);
    std::iota(parent.begin(), parent.end(), 0);
    for (int type, u, v; std::cin >> type >> u >> v;) {
        if (type == 0) parent[root(parent, u)] = root(parent, v);
        if (type == 1) std::cout << (parent[u] == parent[v]) << '\n';
    }
}
