// Adds up the coins in 32 bits.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> coins(n), best(n);
    for (int& count : coins) cin >> count;
    vector<vector<int>> sources(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        sources[b - 1].push_back(a - 1);
    }
    rt::find_strong_components(sources, [&](const int* begin, const int* end) {
        int inside = 0, before = 0;
        for (const int* room = begin; room != end; ++room) {
            inside += coins[*room];
            for (const int previous : sources[*room]) before = max(before, best[previous]);
        }
        for (const int* room = begin; room != end; ++room) best[*room] = before + inside;
    });
    cout << *max_element(best.begin(), best.end()) << '\n';
}
