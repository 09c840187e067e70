// Joins each weak component by a path, and adds a flight for every strong component with a cycle.
#include <bits/stdc++.h>

#include "strong_components.hpp"
#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> requests(n);
    rt::UnionFind parts(n);
    for (int a, b; cin >> a >> b;) {
        requests[a - 1].push_back(b - 1);
        parts.unite(a - 1, b - 1);
    }
    int flights = n - parts.set_count();
    for (const auto& component : rt::strong_components(requests)) flights += component.size() > 1;
    cout << flights << '\n';
}
