// Knuth Division: the best cut of a piece lies between those of the two next shorter ones. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> prefix(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    vector<vector<long long>> cost(n);  // cost[l][length]
    vector<int> cut(n + 1);             // by right end: for this l before r, for l + 1 from r on
    for (int l = n - 1; l >= 0; --l) {
        cost[l].resize(n - l + 1);
        cut[l + 1] = l + 1;
        for (int r = l + 2; r <= n; ++r) {
            long long best = LLONG_MAX;
            const int last = min(cut[r], r - 1);
            for (int m = cut[r - 1]; m <= last; ++m) {
                const long long parts = cost[l][m - l] + cost[m][r - m];
                if (parts < best) {
                    best = parts;
                    cut[r] = m;
                }
            }
            cost[l][r - l] = best + prefix[r] - prefix[l];
        }
    }
    cout << cost[0][n] << '\n';
}
