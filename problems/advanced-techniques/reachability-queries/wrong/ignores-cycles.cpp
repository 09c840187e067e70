// Unites the successors' sets in a depth-first search, even those that are not complete yet.
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> successors;
vector<bitset<50'001>> reach;

void find_set(int v) {
    if (reach[v][v]) return;
    reach[v].set(v);
    for (const int next : successors[v]) {
        find_set(next);
        reach[v] |= reach[next];
    }
}

int main() {
    int n, m, q, a, b;
    cin >> n >> m >> q;
    successors.resize(n + 1);
    reach.resize(n + 1);
    while (m-- && cin >> a >> b) successors[a].push_back(b);
    for (int v = 1; v <= n; ++v) find_set(v);
    while (q-- && cin >> a >> b) cout << (reach[a][b] ? "YES\n" : "NO\n");
}
