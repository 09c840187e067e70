// Marks the positions in order of value, to count each one's inversions with its k - 1 neighbours
// on either side. O(n log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<pair<int, int>> items(n);
    for (int i = 0; i < n; ++i) items[i] = {x[i], i};
    sort(items.begin(), items.end());
    rt::Fenwick<int> marked(n);
    vector<long long> change(n + k);  // by the window's end
    for (const auto& [value, i] : items) {
        const int first = max(0, i - k + 1);
        change[i] += i - first - marked.sum(first, i);
        change[i + k] -= marked.sum(i, min(n, i + k));
        marked.add(i, 1);
    }
    partial_sum(change.begin(), change.end(), change.begin());
    for (int i = k - 1; i < n; ++i) cout << change[i] << " \n"[i == n - 1];
}
