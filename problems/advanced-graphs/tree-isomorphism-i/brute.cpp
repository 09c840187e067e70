// Brute force: tries every renumbering that keeps vertex 1. O(n!) a test.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        toolkit::give_up_if(n > 8);
        vector<pair<int, int>> first(n - 1);
        for (auto& [a, b] : first) cin >> a >> b;
        bool in_second[9][9] = {};
        for (int i = 1; i < n; ++i) {
            int a, b;
            cin >> a >> b;
            in_second[a][b] = in_second[b][a] = true;
        }
        vector<int> name(n + 1);
        iota(name.begin(), name.end(), 0);
        const auto kept = [&](pair<int, int> edge) {
            return in_second[name[edge.first]][name[edge.second]];
        };
        bool same = false;
        do {
            same = all_of(first.begin(), first.end(), kept);
        } while (!same && next_permutation(name.begin() + 2, name.end()));
        cout << (same ? "YES\n" : "NO\n");
    }
}
