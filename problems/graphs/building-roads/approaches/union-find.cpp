// Merges the ends of each road, then joins city n to every set that it is not in. O(n + m log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> parent(n + 1), built;
    iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int city) {
        while (parent[city] != city) city = parent[city] = parent[parent[city]];
        return city;
    };
    for (int a, b; cin >> a >> b;) parent[root(a)] = root(b);
    for (int city = 1; city <= n; ++city) {
        if (parent[city] == city && city != root(n)) built.push_back(city);
    }
    cout << built.size() << '\n';
    for (const int city : built) cout << n << ' ' << city << '\n';
}
