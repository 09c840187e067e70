// Brute force: tries every set of rows and columns. O(4^n n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    int best = (1 << n) - 1;
    for (int lines = 0; lines < 1 << 2 * n; ++lines) {
        bool better = __builtin_popcount(lines) < __builtin_popcount(best);
        for (int r = 0; r < n && better; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 'o' && !(lines & (1 << r | 1 << (n + c)))) better = false;
            }
        }
        if (better) best = lines;
    }
    cout << __builtin_popcount(best) << '\n';
    for (int line = 0; line < 2 * n; ++line) {
        if (best >> line & 1) cout << line / n + 1 << ' ' << line % n + 1 << '\n';
    }
}
