// Cuts the tree into heavy paths and jumps from path to path. O(N + Q log N).
// Parents have smaller numbers than their children, so plain loops replace the searches.
#include <utility>
#include <vector>

#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    const int n = in.read();
    const int queries = in.read();
    std::vector<int> parent(n), size(n, 1), heavy_child(n, -1), top(n);
    for (int vertex = 1; vertex < n; ++vertex) parent[vertex] = in.read();
    for (int vertex = n - 1; vertex > 0; --vertex) {
        size[parent[vertex]] += size[vertex];
        int& heavy = heavy_child[parent[vertex]];
        if (heavy == -1 || size[vertex] > size[heavy]) heavy = vertex;
    }
    for (int vertex = 1; vertex < n; ++vertex) {
        top[vertex] = heavy_child[parent[vertex]] == vertex ? top[parent[vertex]] : vertex;
    }

    rt::FastWriter out;
    for (int query = 0, u, v; query < queries; ++query) {
        in >> u >> v;
        while (top[u] != top[v]) {
            if (top[u] < top[v]) std::swap(u, v);
            u = parent[top[u]];
        }
        out.line(u < v ? u : v);
    }
}
