// Brute force: writes the numbers into a table, one by one.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    const int side = 100;
    vector<vector<int>> grid(side + 1, vector<int>(side + 1));
    int written = 0;
    for (int k = 1; k <= side; ++k) {
        if (k % 2 == 0) {
            for (int y = 1; y < k; ++y) grid[y][k] = ++written;
            for (int x = k; x >= 1; --x) grid[k][x] = ++written;
        } else {
            for (int x = 1; x < k; ++x) grid[k][x] = ++written;
            for (int y = k; y >= 1; --y) grid[y][k] = ++written;
        }
    }
    int t;
    cin >> t;
    while (t--) {
        int y, x;
        cin >> y >> x;
        toolkit::give_up_if(y > side || x > side);
        cout << grid[y][x] << '\n';
    }
}
