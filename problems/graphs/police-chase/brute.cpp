// Brute force: tries every set of streets to close. O(2^m n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 30 || m > 18);
    vector<pair<int, int>> streets(m);
    for (auto& [a, b] : streets) cin >> a >> b;
    bitset<18> best = (1 << m) - 1;
    for (int code = (1 << m) - 1; code >= 0; --code) {
        const bitset<18> closed = code;
        if (closed.count() >= best.count()) continue;
        int reached = 1 << 1;
        for (int round = 0; round < n; ++round) {
            for (int i = 0; i < m; ++i) {
                const int ends = 1 << streets[i].first | 1 << streets[i].second;
                if (!closed[i] && (reached & ends)) reached |= ends;
            }
        }
        if (!(reached >> n & 1)) best = closed;
    }
    cout << best.count() << '\n';
    for (int i = 0; i < m; ++i) {
        if (best[i]) cout << streets[i].first << ' ' << streets[i].second << '\n';
    }
}
