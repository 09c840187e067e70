// Walks through a union-find forest that was not joined by size, and so can be deep. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    vector<int> parent(n + 1), made_by(n + 1, m);
    long long total = 0;
    for (int i = 0; i < m; ++i) {
        auto [weight, a, b] = sorted[i];
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a != b) parent[a] = b, made_by[a] = i, total += weight;
    }
    for (auto [weight, a, b] : edges) {
        int last = 0;
        for (; a != b; a = parent[a]) {
            if (made_by[a] > made_by[b]) swap(a, b);
            last = made_by[a];
        }
        cout << total + weight - get<0>(sorted[last]) << '\n';
    }
}
