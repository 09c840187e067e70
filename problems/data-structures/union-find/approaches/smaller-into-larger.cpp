// Labels each vertex with its component and relabels the smaller side of a merge. O(N log N + Q).
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    int n;
    if (std::scanf("%d %*d", &n) != 1) return 1;
    std::vector<int> label(n);
    std::vector<std::vector<int>> members(n);
    for (int vertex = 0; vertex < n; ++vertex) {
        label[vertex] = vertex;
        members[vertex] = {vertex};
    }
    for (int type, u, v; std::scanf("%d %d %d", &type, &u, &v) == 3;) {
        int larger = label[u];
        int smaller = label[v];
        if (type == 1) std::puts(larger == smaller ? "1" : "0");
        if (type == 1 || larger == smaller) continue;
        if (members[larger].size() < members[smaller].size()) std::swap(larger, smaller);
        for (const int vertex : std::exchange(members[smaller], {})) {
            label[vertex] = larger;
            members[larger].push_back(vertex);
        }
    }
}
