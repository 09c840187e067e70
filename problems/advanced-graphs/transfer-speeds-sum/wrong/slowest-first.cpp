// Adds the cables from the slowest up.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> cables(n - 1);
    for (auto& [speed, a, b] : cables) cin >> a >> b >> speed;
    sort(cables.begin(), cables.end());
    rt::UnionFind parts(n + 1);
    long long total = 0;
    for (const auto& [speed, a, b] : cables) {
        total += 1LL * speed * parts.size_of(a) * parts.size_of(b);
        parts.unite(a, b);
    }
    cout << total << '\n';
}
