// For each pair of rows and each left column, extends the OR column by column. O(n^4).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    long long total = 0;
    for (int top = 0; top < n; ++top) {
        vector<int> mask(n);
        for (int bottom = top; bottom < n; ++bottom) {
            for (int c = 0; c < n; ++c) mask[c] |= 1 << (grid[bottom][c] - 'A');
            for (int left = 0; left < n; ++left) {
                for (int right = left, seen = 0; right < n; ++right) {
                    seen |= mask[right];
                    total += seen == (1 << k) - 1;
                }
            }
        }
    }
    cout << total << '\n';
}
