// Lists the strong components in topological order. The last cannot reach the first. O(n + m).
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a - 1].push_back(b - 1);
    }
    const auto components = rt::strong_components(flights);
    if (components.size() == 1) {
        cout << "YES\n";
    } else {
        cout << "NO\n" << components.back()[0] + 1 << ' ' << components[0][0] + 1 << '\n';
    }
}
