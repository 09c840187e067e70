// Sorts the pairs by sum and then by second position. For each right pair, the first pair with the
// missing sum is the one that ends soonest. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<tuple<int, int, int>> pairs;  // sum, second position, first position
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) pairs.emplace_back(a[i] + a[j], j + 1, i + 1);
    }
    sort(pairs.begin(), pairs.end());
    size_t left = 0;
    for (auto right = pairs.rbegin(); right != pairs.rend(); ++right) {
        const auto [sum, l, k] = *right;
        while (left + 1 < pairs.size() && get<0>(pairs[left]) < x - sum) ++left;
        const auto [other, j, i] = pairs[left];
        if (other != x - sum || j >= k) continue;
        cout << l << ' ' << k << ' ' << j << ' ' << i << '\n';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
