// Walks to the nearest higher mountain one step at a time. O(n^2): too slow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> h(n + 2, INT_MAX), order(n), trip(n + 2);
    for (int i = 1; i <= n; ++i) cin >> h[i];
    iota(order.begin(), order.end(), 1);
    sort(order.begin(), order.end(), [&](int a, int b) { return h[a] > h[b]; });
    for (const int i : order) {
        int left = i, right = i;
        while (h[left] <= h[i]) --left;
        while (h[right] <= h[i]) ++right;
        trip[i] = 1 + max(trip[left], trip[right]);
    }
    cout << *max_element(trip.begin(), trip.end()) << '\n';
}
