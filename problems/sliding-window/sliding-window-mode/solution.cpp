// Sliding Window Mode: a segment tree keeps the largest count among the compressed values. O(n log
// n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    // A tournament tree of (copies, -value). The leaves start at n, and node 1 holds the winner.
    vector<pair<int, int>> best(2 * n);
    const auto change = [&](int value, int amount) {
        int node = n + value;
        best[node] = {best[node].first + amount, -value};
        while (node /= 2) best[node] = max(best[2 * node], best[2 * node + 1]);
    };
    for (int i = 0; i < n; ++i) {
        change(x[i], 1);
        if (i >= k) change(x[i - k], -1);
        if (i >= k - 1) cout << sorted[-best[1].second] << " \n"[i == n - 1];
    }
}
