// For every two rows, counts the columns in which they share each letter. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<bool> found(k);
    for (int bottom = 1; bottom < n; ++bottom) {
        for (int top = 0; top < bottom; ++top) {
            int shared[26] = {};
            for (int c = 0; c < n; ++c) {
                if (grid[top][c] == grid[bottom][c]) ++shared[grid[top][c] - 'A'];
            }
            for (int i = 0; i < k; ++i) found[i] = found[i] || shared[i] > 1;
        }
    }
    for (const bool yes : found) cout << (yes ? "YES\n" : "NO\n");
}
