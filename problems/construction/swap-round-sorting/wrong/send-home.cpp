// In each round, sends a number home whenever both positions are still free.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    vector<vector<pair<int, int>>> rounds;
    while (!is_sorted(x.begin(), x.end())) {
        auto& exchanges = rounds.emplace_back();
        vector<bool> seen(n + 1);
        for (int i = 1; i <= n; ++i) {
            const int home = x[i];
            if (home == i || seen[i] || seen[home]) continue;
            seen[i] = seen[home] = true;
            exchanges.emplace_back(i, home);
            swap(x[i], x[home]);
        }
    }
    cout << rounds.size() << '\n';
    for (const auto& exchanges : rounds) {
        cout << exchanges.size() << '\n';
        for (const auto& [i, j] : exchanges) cout << i << ' ' << j << '\n';
    }
}
