// Keeps the total in 64 bits, but multiplies the two sizes in 32.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> cables(n - 1);
    for (auto& [speed, a, b] : cables) cin >> a >> b >> speed;
    sort(cables.rbegin(), cables.rend());
    rt::UnionFind parts(n + 1);
    long long total = 0;
    for (const auto& [speed, a, b] : cables) {
        const unsigned pairs = 1U * parts.size_of(a) * parts.size_of(b);
        total += 1LL * speed * pairs;
        parts.unite(a, b);
    }
    cout << total << '\n';
}
