// Brute force: looks at the corners of every rectangle. O(n^4).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 100);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<bool> found(k);
    for (int top = 0; top < n; ++top) {
        for (int bottom = top + 1; bottom < n; ++bottom) {
            for (int left = 0; left < n; ++left) {
                const char letter = grid[top][left];
                if (grid[bottom][left] != letter) continue;
                for (int right = left + 1; right < n; ++right) {
                    if (grid[top][right] == letter && grid[bottom][right] == letter)
                        found[letter - 'A'] = true;
                }
            }
        }
    }
    for (const bool yes : found) cout << (yes ? "YES\n" : "NO\n");
}
