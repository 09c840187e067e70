// Each position counts in the windows where it is the first copy of its value. O(n log n).
#include <bits/stdc++.h>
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
    vector<int> change(n + 1);  // by the window's start
    for (int j = 0; j < n; ++j) {
        const auto [value, i] = items[j];
        const int previous = j > 0 && items[j - 1].first == value ? items[j - 1].second : -1;
        ++change[max(previous, i - k) + 1];
        --change[i + 1];
    }
    partial_sum(change.begin(), change.end(), change.begin());
    for (int i = k - 1; i < n; ++i) cout << change[i - k + 1] << " \n"[i == n - 1];
}
