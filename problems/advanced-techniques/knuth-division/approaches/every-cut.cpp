// Tries every cut of every piece. O(n^3).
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
    for (int l = n - 1; l >= 0; --l) {
        cost[l].resize(n - l + 1);
        for (int r = l + 2; r <= n; ++r) {
            long long best = LLONG_MAX;
            for (int m = l + 1; m < r; ++m) {
                const long long parts = cost[l][m - l] + cost[m][r - m];
                best = min(best, parts);
            }
            cost[l][r - l] = best + prefix[r] - prefix[l];
        }
    }
    cout << cost[0][n] << '\n';
}
