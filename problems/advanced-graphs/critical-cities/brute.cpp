// Brute force: closes each city in turn, and spreads along the flights from city 1. O(n^2 m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 200 || m > 500);
    vector<pair<int, int>> flights(m);
    for (auto& [a, b] : flights) cin >> a >> b;
    vector<int> critical;
    for (int closed = 1; closed <= n; ++closed) {
        vector<bool> reached(n + 1);
        reached[1] = closed != 1;
        for (int round = 1; round < n; ++round) {
            for (const auto& [a, b] : flights) {
                if (reached[a] && b != closed) reached[b] = true;
            }
        }
        if (!reached[n]) critical.push_back(closed);
    }
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}
