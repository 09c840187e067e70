// Brute force: tries every set of cities. O(2^n n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, d;
    cin >> n >> d;
    toolkit::give_up_if(n > 16);
    vector<vector<int>> dist(n, vector<int>(n, n));
    for (int a, b; cin >> a >> b;) dist[a - 1][b - 1] = dist[b - 1][a - 1] = 1;
    for (int via = 0; via < n; ++via) {
        for (auto& row : dist) {
            for (int to = 0; to < n; ++to) row[to] = min(row[to], row[via] + dist[via][to]);
        }
    }
    bitset<16> best;
    for (int mask = 0; mask < 1 << n; ++mask) {
        const bitset<16> chosen(mask);
        bool better = chosen.count() > best.count();
        for (int a = 0; a < n && better; ++a) {
            for (int b = 0; b < a; ++b) {
                if (chosen[a] && chosen[b] && dist[a][b] < d) better = false;
            }
        }
        if (better) best = chosen;
    }
    cout << best.count() << '\n';
    for (int city = 0; city < n; ++city) {
        if (best[city]) cout << city + 1 << ' ';
    }
    cout << '\n';
}
