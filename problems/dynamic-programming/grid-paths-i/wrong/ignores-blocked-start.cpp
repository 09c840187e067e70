// Starts with one path in the first cell, whether it is free or not.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> paths(n + 1, vector<int>(n + 1));
    paths[1][1] = 1;
    for (int r = 1; r <= n; ++r) {
        string row;
        cin >> row;
        for (int c = 1; c <= n; ++c) {
            if (row[c - 1] == '.')
                paths[r][c] += (paths[r - 1][c] + paths[r][c - 1]) % 1'000'000'007;
        }
    }
    cout << paths[n][n] << '\n';
}
