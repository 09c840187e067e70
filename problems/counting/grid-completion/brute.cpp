// Brute force: in each row, tries every column for the A and every other column for the B.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<string> grid;

int complete(int r, int used_a, int used_b) {
    if (r == n) return 1;
    int count = 0;
    for (int a = 0; a < n; ++a) {
        for (int b = 0; b < n; ++b) {
            if (a == b || (used_a >> a & 1) || (used_b >> b & 1)) continue;
            bool keeps_given = true;
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 'A' && c != a) keeps_given = false;
                if (grid[r][c] == 'B' && c != b) keeps_given = false;
            }
            if (keeps_given) count += complete(r + 1, used_a | 1 << a, used_b | 1 << b);
        }
    }
    return count;
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 6);
    grid.resize(n);
    for (string& row : grid) cin >> row;
    cout << complete(0, 0, 0) << '\n';
}
