// Brute force: closes each city, and spreads from another along the open roads. O(n^2 m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 200);
    vector<pair<int, int>> roads(m);
    for (auto& [a, b] : roads) cin >> a >> b;
    vector<int> necessary;
    for (int closed = 1; closed <= n; ++closed) {
        vector<int> reached(n + 1);
        reached[closed % n + 1] = 1;
        for (int round = 0; round < n; ++round) {
            for (const auto& [a, b] : roads) {
                if (a != closed && b != closed) reached[a] = reached[b] = reached[a] | reached[b];
            }
        }
        if (count(reached.begin(), reached.end(), 1) < n - 1) necessary.push_back(closed);
    }
    cout << necessary.size() << '\n';
    for (const int city : necessary) cout << city << ' ';
    cout << '\n';
}
