// Subtracts the part above and to the left of the rectangle twice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> trees(n + 1, vector<int>(n + 1));  // in the first y rows and x columns
    for (int y = 1; y <= n; ++y) {
        string row;
        cin >> row;
        for (int x = 1; x <= n; ++x) {
            trees[y][x] =
                trees[y - 1][x] + trees[y][x - 1] - trees[y - 1][x - 1] + (row[x - 1] == '*');
        }
    }
    while (q--) {
        int top, left, bottom, right;
        cin >> top >> left >> bottom >> right;
        cout << trees[bottom][right] - trees[top - 1][right] - trees[bottom][left - 1] << '\n';
    }
}
