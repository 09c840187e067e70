// Drops a column from the window by clearing its bits, though other columns may hold them too.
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
            for (int right = 0, left = 0, seen = 0; right < n; ++right) {
                mask[right] |= 1 << (grid[bottom][right] - 'A');
                seen |= mask[right];
                while (seen == (1 << k) - 1) seen &= ~mask[left++];
                total += left;
            }
        }
    }
    cout << total << '\n';
}
