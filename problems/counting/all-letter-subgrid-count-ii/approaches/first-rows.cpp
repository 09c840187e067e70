// Fixes the top, left and right sides, and keeps the first row in which each letter occurs between
// them. The bottom side must reach the last of those rows. O(k n^3), with a vectorised inner loop.
#include <bits/stdc++.h>
using namespace std;

const int kLanes = 32;
short first[500][kLanes];  // by column and letter, from the top row on; 0 for an unused letter

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    for (int c = 0; c < n; ++c) fill_n(first[c], k, n);
    long long total = 0;
    for (int top = n - 1; top >= 0; --top) {
        for (int c = 0; c < n; ++c) first[c][grid[top][c] - 'A'] = top;
        for (int left = 0; left < n; ++left) {
            short earliest[kLanes];
            fill_n(earliest, kLanes, n);
            for (int right = left; right < n; ++right) {
                short bottom = 0;
                for (int x = 0; x < kLanes; ++x) {
                    const short old = earliest[x], here = first[right][x];
                    const short row = earliest[x] = here < old ? here : old;
                    bottom = row > bottom ? row : bottom;
                }
                total += n - bottom;
            }
        }
    }
    cout << total << '\n';
}
