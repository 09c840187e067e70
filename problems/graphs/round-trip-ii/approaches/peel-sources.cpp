// The library's search: removes the cities that no cycle leads to, then walks backward. O(n + m).
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    const vector<int> cycle = rt::directed_cycle(flights);
    if (cycle.empty()) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    cout << cycle.size() + 1 << '\n';
    for (const int city : cycle) cout << city << ' ';
    cout << cycle[0] << '\n';
}
