// A Fenwick tree, which would also allow updates. O(n + q log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n);
    for (auto& value : x) cin >> value;
    const rt::Fenwick<long long> tree(x);
    for (int a, b; cin >> a >> b;) cout << tree.sum(a - 1, b) << '\n';
}
