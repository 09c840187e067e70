// Counting Tilings: cell by cell, with a bit for each row whose next cell is covered. O(n m 2^n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> ways(1 << n);
    ways[0] = 1;
    for (int cell = 0; cell < n * m; ++cell) {
        const int row = cell % n, here = 1 << row, below = 2 * here;
        vector<int> next(1 << n);
        for (int profile = 0; profile < 1 << n; ++profile) {
            if (ways[profile] == 0) continue;
            const auto move_to = [&](int to) { next[to] = (next[to] + ways[profile]) % MOD; };
            move_to(profile ^ here);  // passes a covered cell, or lays a domino to the right
            if (row + 1 < n && (profile & (here | below)) == 0) move_to(profile | below);
        }
        ways.swap(next);
    }
    cout << ways[0] << '\n';
}
