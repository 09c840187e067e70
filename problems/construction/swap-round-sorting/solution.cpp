// Swap Round Sorting: reflect every cycle, which is needed at most twice. O(n).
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
        for (int start = 1; start <= n; ++start) {
            vector<int> cycle;
            for (int i = start; !seen[i]; i = x[i]) {
                seen[i] = true;
                cycle.push_back(i);
            }
            for (int i = 0, j = static_cast<int>(cycle.size()) - 1; i < j; ++i, --j) {
                exchanges.emplace_back(cycle[i], cycle[j]);
                swap(x[cycle[i]], x[cycle[j]]);
            }
        }
    }
    cout << rounds.size() << '\n';
    for (const auto& exchanges : rounds) {
        cout << exchanges.size() << '\n';
        for (const auto& [i, j] : exchanges) cout << i << ' ' << j << '\n';
    }
}
