// Brute force: looks at the corners of every rectangle. O(n^4).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 100);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    int total = 0;
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < n; ++left) {
            if (grid[top][left] == '0') continue;
            for (int bottom = top + 1; bottom < n; ++bottom) {
                if (grid[bottom][left] == '0') continue;
                for (int right = left + 1; right < n; ++right) {
                    total += grid[top][right] == '1' && grid[bottom][right] == '1';
                }
            }
        }
    }
    cout << total << '\n';
}
