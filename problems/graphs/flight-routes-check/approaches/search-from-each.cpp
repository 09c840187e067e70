// Searches from every city in turn. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

vector<int> flights[100'001];
int seen_from[100'001];

void search(int city, int start) {
    if (exchange(seen_from[city], start) == start) return;
    for (const int next : flights[city]) search(next, start);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
    }
    for (int u = 1; u <= n; ++u) {
        search(u, u);
        for (int v = 1; v <= n; ++v) {
            if (seen_from[v] == u) continue;
            cout << "NO\n" << u << ' ' << v << '\n';
            return 0;
        }
    }
    cout << "YES\n";
}
