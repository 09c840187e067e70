// Kruskal's algorithm with neither union by size nor path compression. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> roads(m);
    for (auto& [cost, a, b] : roads) cin >> a >> b >> cost;
    sort(roads.begin(), roads.end());
    vector<int> parent(n + 1);
    long long total = 0;
    for (auto [cost, a, b] : roads) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a != b) parent[a] = b, total += cost, --n;
    }
    cout << (n == 1 ? to_string(total) : "IMPOSSIBLE") << '\n';
}
