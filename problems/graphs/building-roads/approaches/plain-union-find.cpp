// Union-find that never balances or shortens its trees. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> parent(n + 1), roots;
    for (int a, b; cin >> a >> b;) {
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a != b) parent[a] = b;
    }
    for (int city = 1; city <= n; ++city) {
        if (parent[city] == 0) roots.push_back(city);
    }
    cout << roots.size() - 1 << '\n';
    for (size_t i = 1; i < roots.size(); ++i) cout << roots[0] << ' ' << roots[i] << '\n';
}
