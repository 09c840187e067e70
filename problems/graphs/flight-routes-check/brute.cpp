// Brute force: works out for every pair whether there is a route (Warshall). O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 100);
    vector<bitset<101>> reaches(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        reaches[a][b] = true;
    }
    for (int stop = 1; stop <= n; ++stop) {
        for (auto& row : reaches) {
            if (row[stop]) row |= reaches[stop];
        }
    }
    for (int u = n; u >= 1; --u) {
        for (int v = n; v >= 1; --v) {
            if (u == v || reaches[u][v]) continue;
            cout << "NO\n" << u << ' ' << v << '\n';
            return 0;
        }
    }
    cout << "YES\n";
}
