// Distinct Values Sum: count the subarrays in which each element is a first copy. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> items(n + 1);  // value and position, after a dummy
    for (int i = 1; i <= n; ++i) {
        cin >> items[i].first;
        items[i].second = i;
    }
    sort(items.begin(), items.end());
    long long sum = 0;
    for (int j = 1; j <= n; ++j) {
        const auto [value, i] = items[j];
        const long long previous = items[j - 1].first == value ? items[j - 1].second : 0;
        sum += (i - previous) * (n - i + 1);
    }
    cout << sum << '\n';
}
