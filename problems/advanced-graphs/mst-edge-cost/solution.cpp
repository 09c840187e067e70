// MST Edge Cost: an edge replaces the one with which Kruskal's algorithm connected its ends.
// O(m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());

    // Union by size without compression. Each link keeps the weight that made it.
    vector<int> parent(n + 1), link(n + 1), members(n + 1, 1);
    long long total = 0;
    for (auto [weight, a, b] : sorted) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a == b) continue;
        if (members[a] > members[b]) swap(a, b);
        parent[a] = b;
        link[a] = weight;
        members[b] += members[a];
        total += weight;
    }
    for (auto [weight, a, b] : edges) {
        int heaviest = 0;
        while (a != b) {
            if (members[a] > members[b]) swap(a, b);
            heaviest = max(heaviest, link[a]);
            a = parent[a];
        }
        cout << total + weight - heaviest << '\n';
    }
}
