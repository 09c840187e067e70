// Every path crosses the diagonal from the top right to the bottom left once. Counts the half paths
// to it from both corners. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

// By the row in which they end.
vector<long long> half_paths(const vector<string>& grid) {
    vector<long long> here{grid[0][0] == '.'};
    for (size_t moves = 1; moves < grid.size(); ++moves) {
        vector<long long> next(moves + 1);
        for (size_t r = 0; r < moves; ++r) {
            if (grid[r][moves - r] == '.') next[r] += here[r] % MOD;
            if (grid[r + 1][moves - r - 1] == '.') next[r + 1] += here[r] % MOD;
        }
        here.swap(next);
    }
    return here;
}

int main() {
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    const auto first = half_paths(grid);
    reverse(grid.begin(), grid.end());
    for (string& row : grid) reverse(row.begin(), row.end());
    const auto second = half_paths(grid);
    long long total = 0;
    for (int r = 0; r < n; ++r) total = (total + first[r] * second[n - 1 - r]) % MOD;
    cout << total << '\n';
}
