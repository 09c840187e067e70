// Lets the sort reorder equal values, as one that compares only the values may do.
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
    sort(items.begin(), items.end(),
         [](auto a, auto b) { return tie(a.first, b.second) < tie(b.first, a.second); });
    int rounds = 0;
    for (int i = 0; i < n; ++i) rounds = max(rounds, items[i].second - i);
    cout << rounds << '\n';
}
