// Brute force: for k = 1, 2, ..., counts through all k^n colourings.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, tried = 0;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    for (int k = 1;; ++k) {
        for (vector<int> colour(n + 1, 1); colour[n] == 1;) {
            toolkit::give_up_if(++tried > 2'000'000);
            const auto clash = [&](auto edge) {
                return colour[edge.first - 1] == colour[edge.second - 1];
            };
            if (none_of(edges.begin(), edges.end(), clash)) {
                cout << k << '\n';
                for (int i = 0; i < n; ++i) cout << colour[i] << ' ';
                cout << '\n';
                return 0;
            }
            int i = 0;
            for (; i < n && colour[i] == k; ++i) colour[i] = 1;
            ++colour[i];
        }
    }
}
