// Brute force: tries every set of games.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 6);
    vector<int> wish(n);
    for (int& games : wish) cin >> games;
    vector<pair<int, int>> pairs;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) pairs.emplace_back(j, i);
    }
    for (int chosen = 0; chosen < 1 << pairs.size(); ++chosen) {
        vector<int> played(n);
        for (size_t i = 0; i < pairs.size(); ++i) {
            played[pairs[i].first] += chosen >> i & 1;
            played[pairs[i].second] += chosen >> i & 1;
        }
        if (played != wish) continue;
        cout << __builtin_popcount(chosen) << '\n';
        for (size_t i = 0; i < pairs.size(); ++i) {
            if (chosen >> i & 1) cout << pairs[i].first + 1 << ' ' << pairs[i].second + 1 << '\n';
        }
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
