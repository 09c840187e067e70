// Brute force: offers the cost of every spanning tree to each of its edges. O(2^m n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 16);
    vector<int> ends(m), weight(m);
    for (int i = 0, a, b; i < m && cin >> a >> b >> weight[i]; ++i) ends[i] = 1 << a | 1 << b;
    vector<long long> best(m, LLONG_MAX);
    for (int tree = 0; tree < 1 << m; ++tree) {
        if (__builtin_popcount(tree) != n - 1) continue;
        vector<int> chosen;
        long long total = 0;
        for (int i = 0; i < m; ++i) {
            if (tree >> i & 1) chosen.push_back(i), total += weight[i];
        }
        int reached = 2;
        for (int round = 0; round < n; ++round) {
            for (const int i : chosen) reached |= ends[i] & reached ? ends[i] : 0;
        }
        if (__builtin_popcount(reached) < n) continue;
        for (const int i : chosen) best[i] = min(best[i], total);
    }
    for (const long long cost : best) cout << cost << '\n';
}
