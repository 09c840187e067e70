// Sum of Two Values: sort, then close in from both ends. O(n log n).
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
    for (int left = 0, right = n - 1; left < right;) {
        const int sum = items[left].first + items[right].first;
        if (sum == x) {
            cout << items[left].second << ' ' << items[right].second << '\n';
            return 0;
        }
        if (sum < x) {
            ++left;
        } else {
            --right;
        }
    }
    cout << "IMPOSSIBLE\n";
}
