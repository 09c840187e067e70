// A heap of every count that a value has had. Stale entries go when they reach the top. O(n log n).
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
    vector<int> copies(n);
    priority_queue<pair<int, int>> heap;  // copies and -value
    for (int i = 0; i < n; ++i) {
        heap.emplace(++copies[x[i]], -x[i]);
        if (i >= k) heap.emplace(--copies[x[i - k]], -x[i - k]);
        while (heap.top().first != copies[-heap.top().second]) heap.pop();
        if (i >= k - 1) cout << sorted[-heap.top().second] << " \n"[i == n - 1];
    }
}
