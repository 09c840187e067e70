// A cycle is its last edge in the input and a path of earlier edges. So before adding an edge,
// this finds the distance between its ends. O(m (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n + 1);
    int girth = n + 1;
    for (int a, b; cin >> a >> b;) {
        vector<int> vertices(n + 1), order = {a};  // on a shortest path from a
        vertices[a] = 1;
        for (size_t i = 0; i < order.size() && vertices[order[i]] < girth - 1; ++i) {
            const int u = order[i];
            for (const int v : graph[u]) {
                if (vertices[v] != 0) continue;
                vertices[v] = vertices[u] + 1;
                order.push_back(v);
            }
        }
        if (vertices[b] != 0) girth = vertices[b];
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    cout << (girth > n ? -1 : girth) << '\n';
}
