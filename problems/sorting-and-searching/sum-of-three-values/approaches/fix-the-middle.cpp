// Fixes the middle value, and merges the smaller values with what the larger ones lack. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<int> sorted = a, order(n);
    sort(sorted.begin(), sorted.end());
    iota(order.begin(), order.end(), 1);
    sort(order.begin(), order.end(), [&](int i, int j) { return a[i - 1] < a[j - 1]; });
    for (int middle = n - 2; middle >= 1; --middle) {
        for (int low = middle - 1, high = middle + 1; high < n; ++high) {
            const int lacking = x - sorted[middle] - sorted[high];
            while (low > 0 && sorted[low] > lacking) --low;
            if (sorted[low] != lacking) continue;
            cout << order[high] << ' ' << order[middle] << ' ' << order[low] << '\n';
            return 0;
        }
    }
    cout << "IMPOSSIBLE\n";
}
