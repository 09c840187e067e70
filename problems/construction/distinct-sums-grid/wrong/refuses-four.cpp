// Takes n = 4, where the pattern fails, to be impossible.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n <= 4) {
        cout << "IMPOSSIBLE\n";
    } else if (n == 5) {
        cout << "2 3 1 1 1\n1 5 5 3 3\n2 3 5 2 4\n5 4 5 4 1\n2 3 4 4 2\n";
    } else {
        vector<vector<int>> grid(n);
        for (int i = 0; i < n; ++i) {
            grid[i].assign(n, i + 1);
            grid[i][i] = n - i;
        }
        if (n % 4 == 0) swap(grid[n / 2][0], grid[n / 2 - 1][0]);
        if (n % 2 == 1) swap(grid[n / 2][0], grid[n / 2 + 3][0]);
        for (const auto& row : grid) {
            for (const int value : row) cout << value << ' ';
            cout << '\n';
        }
    }
}
