// Brute force: spreads reachability along the teleporters n times, then compares every pair.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, kingdoms = 0;
    cin >> n >> m;
    toolkit::give_up_if(n > 100);
    vector<pair<int, int>> teleporters(m);
    for (auto& [a, b] : teleporters) cin >> a >> b;
    vector<bitset<101>> reaches(n + 1);
    for (int a = 1; a <= n; ++a) reaches[a][a] = true;
    for (int round = 0; round < n; ++round) {
        for (const auto& [a, b] : teleporters) reaches[a] |= reaches[b];
    }
    vector<int> kingdom(n + 1);
    for (int a = 1; a <= n; ++a) {
        int b = 1;
        while (!reaches[a][b] || !reaches[b][a]) ++b;
        kingdom[a] = a == b ? ++kingdoms : kingdom[b];
    }
    cout << kingdoms << '\n';
    for (int a = 1; a <= n; ++a) cout << kingdom[a] << (a < n ? ' ' : '\n');
}
