// Counts the paths to every cell, keeping one row of the table. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n, m;
    cin >> n >> m;
    set<pair<int, int>> blocked;
    while (m--) {
        int y, x;
        cin >> y >> x;
        blocked.emplace(y, x);
    }
    vector<int> paths(n + 1);
    paths[1] = 1;
    auto block = blocked.begin();  // the next one in reading order
    for (int y = 1; y <= n; ++y) {
        for (int x = 1; x <= n; ++x) {
            paths[x] = (paths[x] + paths[x - 1]) % kMod;
            if (block != blocked.end() && *block == pair{y, x}) {
                paths[x] = 0;
                ++block;
            }
        }
    }
    cout << paths[n] << '\n';
}
