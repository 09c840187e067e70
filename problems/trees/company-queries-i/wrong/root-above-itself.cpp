// Makes the director their own boss, so that no climb ever ends in -1.
#include <bits/stdc++.h>

#include "ancestors.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> boss(n + 1, 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    const rt::Ancestors ancestors(boss);
    for (int x, k; cin >> x >> k;) cout << ancestors.kth(x, k) << '\n';
}
