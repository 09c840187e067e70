// Steps to the smaller letter, and to the right if both are the same.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    cout << grid[0][0];
    for (int r = 0, c = 0; r + c < 2 * n - 2;) {
        const bool down = c == n - 1 || (r < n - 1 && grid[r + 1][c] < grid[r][c + 1]);
        ++(down ? r : c);
        cout << grid[r][c];
    }
    cout << '\n';
}
