// Brute force: looks at every cell of every square.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 50);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<int> total(k);
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < n; ++left) {
            for (int bottom = top, right = left; max(bottom, right) < n; ++bottom, ++right) {
                bitset<26> seen;
                for (int r = top; r <= bottom; ++r) {
                    for (int c = left; c <= right; ++c) seen[grid[r][c] - 'A'] = true;
                }
                total[grid[top][left] - 'A'] += seen.count() == 1;
            }
        }
    }
    for (const int count : total) cout << count << '\n';
}
