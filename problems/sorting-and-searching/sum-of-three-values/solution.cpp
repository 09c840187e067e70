// Sum of Three Values: fix the smallest value, and close in on the other two. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<pair<int, int>> items(n);  // value and position
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i + 1;
    }
    sort(items.begin(), items.end());
    for (int first = 0; first < n; ++first) {
        const int needed = x - items[first].first;
        for (int left = first + 1, right = n - 1; left < right;) {
            const int sum = items[left].first + items[right].first;
            if (sum == needed) {
                cout << items[first].second << ' ' << items[left].second << ' '
                     << items[right].second << '\n';
                return 0;
            }
            if (sum < needed) {
                ++left;
            } else {
                --right;
            }
        }
    }
    cout << "IMPOSSIBLE\n";
}
