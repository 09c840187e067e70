// Brute force: looks at the border of every rectangle.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 30);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<int> total(k);
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < n; ++left) {
            for (int bottom = top; bottom < n; ++bottom) {
                for (int right = left; right < n; ++right) {
                    bitset<26> seen;
                    for (int r = top; r <= bottom; ++r) {
                        for (int c = left; c <= right; ++c)
                            if (r == top || r == bottom || c == left || c == right)
                                seen[grid[r][c] - 'A'] = true;
                    }
                    total[grid[top][left] - 'A'] += seen.count() == 1;
                }
            }
        }
    }
    for (const int count : total) cout << count << '\n';
}
