// Adds up the tree's weights in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    vector<int> parent(n + 1), link(n + 1), members(n + 1, 1);
    unsigned total = 0;
    for (auto [weight, a, b] : sorted) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (members[a] > members[b]) swap(a, b);
        if (a != b) parent[a] = b, link[a] = weight, members[b] += members[a], total += weight;
    }
    for (auto [weight, a, b] : edges) {
        int heaviest = 0;
        for (; a != b; a = parent[a]) {
            if (members[a] > members[b]) swap(a, b);
            heaviest = max(heaviest, link[a]);
        }
        cout << total + weight - heaviest << '\n';
    }
}
