// Grid Paths I: the paths to a cell come from above or from the left. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> paths(n);
    paths[0] = 1;  // the robot enters the first cell from above
    for (string row; cin >> row;) {
        for (int c = 0; c < n; ++c) {
            if (row[c] == '*') {
                paths[c] = 0;
            } else if (c > 0) {
                paths[c] = (paths[c] + paths[c - 1]) % MOD;
            }
        }
    }
    cout << paths.back() << '\n';
}
