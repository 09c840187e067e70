// Brute force: tries every choice of directions until no vertex reaches itself. O(2^m (n^2 + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 20 || m > 14);
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    for (int turned = 0; turned < 1 << m; ++turned) {
        auto directed = edges;
        vector<bitset<21>> reaches(n + 1);
        for (int i = 0; i < m; ++i) {
            auto& [a, b] = directed[i];
            if (turned >> i & 1) swap(a, b);
            reaches[a][b] = true;
        }
        bool cycle = false;
        for (int via = 1; via <= n; ++via) {
            for (auto& row : reaches) {
                if (row[via]) row |= reaches[via];
            }
            if (reaches[via][via]) cycle = true;
        }
        if (cycle) continue;
        for (const auto& [a, b] : directed) cout << a << ' ' << b << '\n';
        break;
    }
}
