// Brute force: closes each road, and spreads from city 1 along the others. O(n m^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 200);
    vector<pair<int, int>> roads(m), necessary;
    for (auto& [a, b] : roads) cin >> a >> b;
    for (const auto& closed : roads) {
        vector<int> reached(n + 1);
        reached[1] = 1;
        for (int round = 0; round < n; ++round) {
            for (const auto& road : roads) {
                const auto [a, b] = road;
                if (road != closed) reached[a] = reached[b] = reached[a] | reached[b];
            }
        }
        if (count(reached.begin(), reached.end(), 1) < n) necessary.push_back(closed);
    }
    cout << necessary.size() << '\n';
    for (const auto& [a, b] : necessary) cout << a << ' ' << b << '\n';
}
