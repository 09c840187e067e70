// Counts the trees of every rectangle with prefix sums. O(n^2 m^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> trees(n + 1, vector<int>(m + 1));
    for (int y = 0; y < n; ++y) {
        string row;
        cin >> row;
        for (int x = 0; x < m; ++x)
            trees[y + 1][x + 1] = trees[y][x + 1] + trees[y + 1][x] - trees[y][x] + (row[x] == '*');
    }
    int best = 0;
    for (int top = 0; top < n; ++top) {
        for (int bottom = top + 1; bottom <= n; ++bottom) {
            const auto before = [&](int x) { return trees[bottom][x] - trees[top][x]; };
            for (int left = 0; left < m; ++left) {
                for (int right = left + 1; right <= m && before(right) == before(left); ++right)
                    best = max(best, (bottom - top) * (right - left));
            }
        }
    }
    cout << best << '\n';
}
