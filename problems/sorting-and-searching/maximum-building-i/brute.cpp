// Brute force: looks for a tree in every rectangle.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, best = 0;
    cin >> n >> m;
    toolkit::give_up_if(n * m > 400);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < m; ++left) {
            for (int width = 1; left + width <= m; ++width) {
                for (int bottom = top; bottom < n; ++bottom) {
                    if (grid[bottom].substr(left, width) != string(width, '.')) break;
                    best = max(best, width * (bottom - top + 1));
                }
            }
        }
    }
    cout << best << '\n';
}
