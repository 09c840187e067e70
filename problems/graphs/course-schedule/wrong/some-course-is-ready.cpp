// Believes that an order exists whenever some course can be taken first.
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> later(n);
    for (int a, b; cin >> a >> b;) later[a - 1].push_back(b - 1);
    const vector<int> order = rt::peel_sources(later);
    if (order.empty()) cout << "IMPOSSIBLE\n";
    for (const int course : order) cout << course + 1 << ' ';
}
