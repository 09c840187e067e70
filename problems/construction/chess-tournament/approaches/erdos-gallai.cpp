// Decides by the Erdos-Gallai inequalities. Then the least eager player meets the most eager
// ones, who are taken from the back of their ties so that the list stays sorted.
#include <bits/stdc++.h>
using namespace std;

// For each k, the k largest degrees must be met among themselves and by the others.
bool is_graphic(const vector<int>& degree) {
    const int n = degree.size();
    vector<long long> prefix(n + 1);
    for (int i = 0; i < n; ++i) prefix[i + 1] = prefix[i] + degree[i];
    for (long long k = 1, large = n; k <= n; ++k) {
        while (large > 0 && degree[large - 1] < k) --large;
        const long long cut = max(k, large);
        if (prefix[k] > k * (k - 1) + k * (cut - k) + prefix[n] - prefix[cut]) return false;
    }
    return prefix[n] % 2 == 0;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> degree(n), player(n);
    for (int& wish : degree) cin >> wish;
    iota(player.begin(), player.end(), 1);
    sort(player.begin(), player.end(), [&](int a, int b) { return degree[a - 1] > degree[b - 1]; });
    sort(degree.rbegin(), degree.rend());
    if (!is_graphic(degree)) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    cout << accumulate(degree.begin(), degree.end(), 0) / 2 << '\n';
    for (int last = n - 1; last > 0; --last) {
        for (int i = degree[last] - 1; i >= 0; --i) {
            const auto ties_end =
                upper_bound(degree.begin() + i, degree.begin() + last, degree[i], greater<>());
            const int opponent = ties_end - degree.begin() - 1;
            --degree[opponent];
            cout << player[last] << ' ' << player[opponent] << '\n';
        }
    }
}
