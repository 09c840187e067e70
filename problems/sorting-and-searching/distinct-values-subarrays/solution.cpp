// Distinct Values Subarrays: add up the longest lengths without a repeat for each end. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> items(n);  // value and position
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i;
    }
    sort(items.begin(), items.end());
    vector<int> previous_copy(n, -1);
    for (int i = 1; i < n; ++i) {
        if (items[i].first == items[i - 1].first)
            previous_copy[items[i].second] = items[i - 1].second;
    }
    long long subarrays = 0;
    for (int start = 0, last = 0; last < n; ++last) {
        start = max(start, previous_copy[last] + 1);
        subarrays += last - start + 1;
    }
    cout << subarrays << '\n';
}
