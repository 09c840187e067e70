// The solution with unordered_map. Each step walks a long chain when the sums collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    unordered_map<int, pair<int, int>> pairs;
    for (int k = 0; k < n; ++k) {
        for (int l = k + 1; l < n; ++l) {
            const auto found = pairs.find(x - a[k] - a[l]);
            if (found == pairs.end()) continue;
            const auto [i, j] = found->second;
            cout << i + 1 << ' ' << j + 1 << ' ' << k + 1 << ' ' << l + 1 << '\n';
            return 0;
        }
        for (int i = 0; i < k; ++i) pairs[a[i] + a[k]] = {i, k};
    }
    cout << "IMPOSSIBLE\n";
}
