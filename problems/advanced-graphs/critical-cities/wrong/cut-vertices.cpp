// Forgets the directions, and prints the cut vertices that separate 1 from n.
#include <bits/stdc++.h>

#include "low_link.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n);
    for (int a, b; cin >> a >> b;) {
        graph[a - 1].push_back(b - 1);
        graph[b - 1].push_back(a - 1);
    }
    const rt::LowLink tree = rt::low_link(graph);
    set<int> critical = {n};
    for (int v = n - 1; v != 0; v = tree.parent[v]) {
        if (tree.low[v] >= tree.begin[tree.parent[v]]) critical.insert(tree.parent[v] + 1);
    }
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}
