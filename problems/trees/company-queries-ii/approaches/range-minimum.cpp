// Each question is a range minimum over the preorder. O(n log n + q).
#include <bits/stdc++.h>

#include "lowest_common_ancestor.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> boss(n);
    for (int v = 1; v < n; ++v) cin >> boss[v];
    for (int& above : boss) --above;
    const rt::LowestCommonAncestor ancestors(boss);
    for (int a, b; cin >> a >> b;) cout << ancestors.query(a - 1, b - 1) + 1 << '\n';
}
