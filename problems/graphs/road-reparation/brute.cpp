// Brute force: tries every set of roads. O(2^m n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 16 || m > 16);
    vector<int> ends(m), cost(m);
    for (int i = 0; i < m; ++i) {
        int a, b;
        cin >> a >> b >> cost[i];
        ends[i] = 1 << (a - 1) | 1 << (b - 1);
    }
    long long best = LLONG_MAX;
    for (int chosen = 0; chosen < 1 << m; ++chosen) {
        int reached = 1;
        for (int round = 0; round < n; ++round) {
            for (int i = 0; i < m; ++i) {
                if ((chosen >> i & 1) && (ends[i] & reached)) reached |= ends[i];
            }
        }
        long long total = 0;
        for (int i = 0; i < m; ++i) total += (chosen >> i & 1) * cost[i];
        if (reached == (1 << n) - 1) best = min(best, total);
    }
    cout << (best == LLONG_MAX ? "IMPOSSIBLE" : to_string(best)) << '\n';
}
