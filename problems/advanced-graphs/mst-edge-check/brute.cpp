// Brute force: tries every set of n - 1 edges, and unites the lightest that connect. O(2^m n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 16);
    vector<int> ends(m), weight(m);
    for (int i = 0, a, b; i < m && cin >> a >> b >> weight[i]; ++i) ends[i] = 1 << a | 1 << b;
    map<long long, int> used_at;  // the edges in the trees of each total weight
    for (int tree = 0; tree < 1 << m; ++tree) {
        if (__builtin_popcount(tree) != n - 1) continue;
        int reached = 2;
        long long total = 0;
        for (int round = 0; round < n; ++round) {
            for (int i = 0; i < m; ++i) {
                if ((tree >> i & 1) && (ends[i] & reached)) reached |= ends[i];
            }
        }
        for (int i = 0; i < m; ++i) total += tree >> i & 1 ? weight[i] : 0;
        if (__builtin_popcount(reached) == n) used_at[total] |= tree;
    }
    for (int i = 0; i < m; ++i) cout << (used_at.begin()->second >> i & 1 ? "YES\n" : "NO\n");
}
