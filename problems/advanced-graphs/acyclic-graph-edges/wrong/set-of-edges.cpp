// Collects the edges in a set, so a repeated edge is printed only once.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    set<pair<int, int>> edges;
    for (int a, b; cin >> a >> b;) edges.emplace(min(a, b), max(a, b));
    for (const auto& [a, b] : edges) cout << a << ' ' << b << '\n';
}
