// Subtracts a team's lowest skill when it opens, and adds its highest when it closes.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007, ZERO = 5200;
int ways[2][53][2 * ZERO];

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> t(n);
    for (int& skill : t) cin >> skill;
    sort(t.begin(), t.end());
    ways[0][0][ZERO] = 1;
    for (int i = 0; i < n; ++i) {
        const auto& old = ways[i % 2];
        for (int open = 0; open <= min(i + 1, n - i - 1); ++open) {
            for (int sum = ZERO - 5000; sum <= ZERO + 5000; ++sum) {
                long long count = (open + 1LL) * (old[open][sum] + old[open + 1][sum - t[i]]);
                if (open > 0) count += old[open - 1][sum + t[i]];
                ways[1 - i % 2][open][sum] = count % MOD;
            }
        }
    }
    const int* closed = ways[n % 2][0] + ZERO;
    cout << accumulate(closed, closed + x + 1, 0LL) % MOD << '\n';
}
