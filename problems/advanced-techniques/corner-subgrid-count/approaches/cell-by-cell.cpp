// Compares every two rows column by column. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    long long total = 0;
    for (int bottom = 1; bottom < n; ++bottom) {
        for (int top = 0; top < bottom; ++top) {
            int common = 0;
            for (int c = 0; c < n; ++c) {
                if (grid[top][c] == '1' && grid[bottom][c] == '1') total += common++;
            }
        }
    }
    cout << total << '\n';
}
