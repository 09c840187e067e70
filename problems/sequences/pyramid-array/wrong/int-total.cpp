// Counts the moves in 32 bits.
#include <bits/stdc++.h>

#include "fenwick.hpp"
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
    sort(items.rbegin(), items.rend());
    rt::Fenwick<int> marks(n);
    unsigned moves = 0;
    for (int larger = 0; larger < n; ++larger) {
        const int position = items[larger].second;
        const int left = marks.prefix(position);
        moves += min(left, larger - left);
        marks.add(position, 1);
    }
    cout << moves << '\n';
}
