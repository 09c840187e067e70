// Builds the tree by Prim's algorithm, and finds the heaviest edge of a path by jumps of 2^k edges.
// O(m log m).
#include <bits/stdc++.h>
using namespace std;

struct Jump {
    int to, heaviest;
};

Jump jumps[17][100001];

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    vector<vector<pair<int, int>>> from(n + 1);
    for (auto& [a, b, weight] : edges) {
        cin >> a >> b >> weight;
        from[a].emplace_back(weight, b);
        from[b].emplace_back(weight, a);
    }
    vector<int> depth(n + 1), best(n + 1, INT_MAX);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> offers;
    long long total = 0;
    for (offers.emplace(0, 1); !offers.empty();) {
        const auto [paid, vertex] = offers.top();
        offers.pop();
        if (depth[vertex] != 0) continue;
        depth[vertex] = depth[jumps[0][vertex].to] + 1;
        total += paid;
        for (const auto& [weight, to] : from[vertex]) {
            if (depth[to] != 0 || weight >= best[to]) continue;
            jumps[0][to] = {vertex, weight};
            offers.emplace(best[to] = weight, to);
        }
    }
    for (int k = 0; k < 16; ++k) {
        for (int vertex = 1; vertex <= n; ++vertex) {
            const Jump first = jumps[k][vertex], second = jumps[k][first.to];
            jumps[k + 1][vertex] = {second.to, max(first.heaviest, second.heaviest)};
        }
    }
    for (auto [a, b, weight] : edges) {
        int heaviest = 0;
        const auto climb = [&](int& vertex, int k) {
            heaviest = max(heaviest, jumps[k][vertex].heaviest);
            vertex = jumps[k][vertex].to;
        };
        if (depth[a] < depth[b]) swap(a, b);
        for (int gap = depth[a] - depth[b]; gap > 0; gap &= gap - 1) climb(a, __builtin_ctz(gap));
        if (a != b) {
            for (int k = __lg(depth[a]); k >= 0; --k) {
                if (jumps[k][a].to != jumps[k][b].to) climb(a, k), climb(b, k);
            }
            climb(a, 0), climb(b, 0);
        }
        cout << total + weight - heaviest << '\n';
    }
}
