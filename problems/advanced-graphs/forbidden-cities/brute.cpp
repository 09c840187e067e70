// Brute force: for each query, spreads from a along the roads until nothing changes. O(qnm).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    toolkit::give_up_if(1LL * q * n * m > 30'000'000);
    vector<pair<int, int>> roads(m);
    for (auto& [a, b] : roads) cin >> a >> b;
    for (int a, b, c; cin >> a >> b >> c;) {
        vector<bool> reached(n + 1);
        reached[a] = a != c;
        for (bool changed = true; exchange(changed, false);) {
            for (const auto& [u, v] : roads) {
                if (u != c && v != c && reached[u] != reached[v])
                    reached[u] = reached[v] = changed = true;
            }
        }
        cout << (reached[b] ? "YES\n" : "NO\n");
    }
}
