// Runs the two pointers over the whole array, the fixed value included.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<pair<int, int>> items(n);
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i + 1;
    }
    sort(items.begin(), items.end());
    for (const auto& [value, position] : items) {
        for (int left = 0, right = n - 1; left < right;) {
            const int sum = items[left].first + items[right].first;
            if (sum == x - value) {
                cout << position << ' ' << items[left].second << ' ' << items[right].second << '\n';
                return 0;
            }
            if (sum < x - value) {
                ++left;
            } else {
                --right;
            }
        }
    }
    cout << "IMPOSSIBLE\n";
}
