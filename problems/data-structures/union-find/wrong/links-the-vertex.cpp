// Wrong: hangs u itself, not its root, below the root of v, and leaves the rest of u's set behind.
#include <cstdio>

int parent[200'000];

int root(int vertex) {
    return parent[vertex] == vertex ? vertex : parent[vertex] = root(parent[vertex]);
}

int main() {
    int n;
    if (std::scanf("%d %*d", &n) != 1) return 1;
    for (int vertex = 0; vertex < n; ++vertex) parent[vertex] = vertex;
    for (int type, u, v; std::scanf("%d %d %d", &type, &u, &v) == 3;) {
        if (type == 0) parent[u] = root(v);
        if (type == 1) std::puts(root(u) == root(v) ? "1" : "0");
    }
}
