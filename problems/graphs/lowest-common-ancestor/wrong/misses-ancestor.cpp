// Wrong: binary lifting that does not stop when levelling the depths already joins the vertices.
#include <iostream>
#include <utility>

constexpr int kLevels = 19;

int up[500'000][kLevels];
int depth[500'000];

int main() {
    int n, queries;
    std::cin >> n >> queries;
    for (int vertex = 1; vertex < n; ++vertex) {
        std::cin >> up[vertex][0];
        depth[vertex] = depth[up[vertex][0]] + 1;
        for (int k = 1; k < kLevels; ++k) up[vertex][k] = up[up[vertex][k - 1]][k - 1];
    }
    for (int u, v; std::cin >> u >> v;) {
        if (depth[u] > depth[v]) std::swap(u, v);
        for (int k = kLevels - 1; k >= 0; --k) {
            if (depth[v] - (1 << k) >= depth[u]) v = up[v][k];
        }
        for (int k = kLevels - 1; k >= 0; --k) {
            if (up[u][k] == up[v][k]) continue;
            u = up[u][k];
            v = up[v][k];
        }
        std::cout << up[u][0] << '\n';
    }
}
