// Gives each tile the first colour that fits, as one may with four colours.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (int r = 0; r < n; ++r) {
        cin >> grid[r];
        for (int c = 0; c < m; ++c) {
            const string taken{grid[r][c], r ? grid[r - 1][c] : ' ', c ? grid[r][c - 1] : ' '};
            const size_t colour = string("ABC").find_first_not_of(taken);
            if (colour == string::npos) {
                cout << "IMPOSSIBLE\n";
                return 0;
            }
            grid[r][c] = "ABC"[colour];
        }
    }
    for (const string& row : grid) cout << row << '\n';
}
