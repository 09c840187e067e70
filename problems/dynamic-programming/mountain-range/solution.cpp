// Mountain Range: a longest trip arrives from the nearest higher mountain on one side. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> h(n + 2, INT_MAX);  // with a sentinel at each end
    for (int i = 1; i <= n; ++i) cin >> h[i];
    vector<int> left(n + 2), right(n + 2);
    for (int i = 1; i <= n; ++i) {
        left[i] = i - 1;
        while (h[left[i]] <= h[i]) left[i] = left[left[i]];
    }
    for (int i = n; i >= 1; --i) {
        right[i] = i + 1;
        while (h[right[i]] <= h[i]) right[i] = right[right[i]];
    }
    vector<int> order(n), trip(n + 2);
    iota(order.begin(), order.end(), 1);
    stable_sort(order.begin(), order.end(), [&](int a, int b) { return h[a] > h[b]; });
    for (const int i : order) trip[i] = 1 + max(trip[left[i]], trip[right[i]]);
    cout << *max_element(trip.begin(), trip.end()) << '\n';
}
