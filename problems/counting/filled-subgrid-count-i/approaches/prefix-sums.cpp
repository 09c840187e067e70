// A square is filled if none of its 2 by 2 blocks is mixed, which prefix sums tell at once. Along a
// row the largest filled square grows by at most 1 a step. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int mixed[3000][3000];  // the mixed blocks within rows 0 to r and columns 0 to c

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    vector<long long> total(k);
    for (int r = 0; r < n; ++r) {
        cin >> grid[r];
        for (int c = 0, reach = 0; c < n; ++c) {  // reach is the side less 1
            const char letter = grid[r][c];
            if (r > 0 && c > 0) {
                const int differs = (grid[r - 1][c] ^ letter) | (grid[r][c - 1] ^ letter) |
                                    (grid[r - 1][c - 1] ^ letter);
                mixed[r][c] =
                    mixed[r - 1][c] + mixed[r][c - 1] - mixed[r - 1][c - 1] + (differs != 0);
            }
            reach = min({reach + 1, r, c});
            while (mixed[r][c] + mixed[r - reach][c - reach] !=
                   mixed[r - reach][c] + mixed[r][c - reach])
                --reach;
            total[letter - 'A'] += reach + 1;
        }
    }
    for (const long long count : total) cout << count << '\n';
}
