// Charges each range of columns to its last lowest column. Jumps over finished ranges tell how far
// that column's rule extends on both sides. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<long long> total(k);
    vector<int> height(n), left(n), right(n);
    string above(n, ' '), row;
    for (int r = 0; r < n; ++r) {
        cin >> row;
        for (int c = 0; c < n; ++c) {
            height[c] = (row[c] == above[c]) * height[c] + 1;
            int p = c - 1;
            while (p >= 0 && row[p] == row[c] && height[p] >= height[c]) p = left[p];
            left[c] = p;
        }
        for (int c = n - 1; c >= 0; --c) {
            int p = c + 1;
            while (p < n && row[p] == row[c] && height[p] > height[c]) p = right[p];
            right[c] = p;
            total[row[c] - 'A'] += 1LL * height[c] * (c - left[c]) * (p - c);
        }
        above = row;
    }
    for (const long long count : total) cout << count << '\n';
}
