// Brute force: for each query, searches the states "vertex, and the coins seen". O(2^coins nq).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q, coins = 0;
    cin >> n >> q;
    vector<int> bit(n + 1);
    for (int v = 1; v <= n; ++v) {
        cin >> bit[v];
        if (bit[v]) bit[v] <<= coins++;
        toolkit::give_up_if((1LL * n * q << coins) > 3'000'000);
    }
    vector<vector<int>> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    for (int a, b; cin >> a >> b;) {
        vector<vector<int>> steps(n + 1, vector<int>(1 << coins, -1));
        steps[a][bit[a]] = 0;
        queue<pair<int, int>> states;
        for (states.emplace(a, bit[a]); !states.empty(); states.pop()) {
            const auto [v, seen] = states.front();
            for (const int to : tree[v]) {
                if (steps[to][seen | bit[to]] != -1) continue;
                steps[to][seen | bit[to]] = steps[v][seen] + 1;
                states.emplace(to, seen | bit[to]);
            }
        }
        cout << steps[b].back() << '\n';
    }
}
