// Brute force: keeps a table of who reaches whom, and builds a road for any pair that is missing.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 40);
    vector<vector<bool>> reaches(n + 1, vector<bool>(n + 1));
    for (int a = 1; a <= n; ++a) reaches[a][a] = true;
    const auto add_road = [&](int a, int b) {
        const auto before = reaches;
        for (int x = 1; x <= n; ++x) {
            for (int y = 1; y <= n; ++y) {
                if (before[x][a] && before[b][y]) reaches[x][y] = reaches[y][x] = true;
            }
        }
    };
    for (int a, b; cin >> a >> b;) add_road(a, b);
    vector<pair<int, int>> built;
    for (int a = n; a >= 1; --a) {
        for (int b = 1; b < a; ++b) {
            if (reaches[a][b]) continue;
            built.emplace_back(a, b);
            add_road(a, b);
        }
    }
    cout << built.size() << '\n';
    for (const auto& [a, b] : built) cout << a << ' ' << b << '\n';
}
