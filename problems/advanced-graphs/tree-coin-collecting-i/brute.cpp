// Brute force: for each query, searches the states "vertex, and whether a coin was seen". O(nq).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 1'000'000);
    vector<int> coin(n + 1);
    for (int v = 1; v <= n; ++v) cin >> coin[v];
    vector<vector<int>> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    for (int a, b; cin >> a >> b;) {
        vector<array<int, 2>> steps(n + 1, {-1, -1});
        steps[a][coin[a]] = 0;
        queue<pair<int, int>> states;
        for (states.emplace(a, coin[a]); !states.empty(); states.pop()) {
            const auto [v, has] = states.front();
            for (const int to : tree[v]) {
                const int then = has | coin[to];
                if (steps[to][then] != -1) continue;
                steps[to][then] = steps[v][has] + 1;
                states.emplace(to, then);
            }
        }
        cout << steps[b][1] << '\n';
    }
}
