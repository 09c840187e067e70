// Lowers each count of larger elements on the left by k, and rebuilds the array. O(n log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> items(n);
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i;
    }
    sort(items.begin(), items.end());
    // From the smallest up: the places not yet dealt with are those of the larger elements.
    rt::Fenwick<int> before(vector<int>(n, 1)), after = before;
    vector<int> result(n);
    for (const auto& [value, position] : items) {
        const int place = after.kth(max(0, before.prefix(position) - k));
        result[place] = value;
        before.add(position, -1);
        after.add(place, -1);
    }
    for (const int value : result) cout << value << ' ';
    cout << '\n';
}
