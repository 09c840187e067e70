// Brute force: counts the paths to every cell of the grid. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 2000);
    vector<vector<char>> blocked(n + 1, vector<char>(n + 1));
    while (m--) {
        int y, x;
        cin >> y >> x;
        blocked[y][x] = true;
    }
    vector<int> paths(n + 1);
    paths[1] = 1;
    for (int y = 1; y <= n; ++y) {
        for (int x = 1; x <= n; ++x)
            paths[x] = blocked[y][x] ? 0 : (paths[x] + paths[x - 1]) % 1'000'000'007;
    }
    cout << paths[n] << '\n';
}
