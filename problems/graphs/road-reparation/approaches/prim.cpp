// Prim's algorithm: grows one tree from city 1 by the cheapest road that leaves it. O(m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, joined = 0;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    while (m--) {
        int a, b, cost;
        cin >> a >> b >> cost;
        roads[a].emplace_back(cost, b);
        roads[b].emplace_back(cost, a);
    }
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> offers;
    vector<bool> inside(n + 1);
    long long total = 0;
    for (offers.emplace(0, 1); !offers.empty();) {
        const auto [cost, city] = offers.top();
        offers.pop();
        if (inside[city]) continue;
        inside[city] = true;
        total += cost;
        ++joined;
        for (const auto& road : roads[city]) {
            if (!inside[road.second]) offers.push(road);
        }
    }
    cout << (joined == n ? to_string(total) : "IMPOSSIBLE") << '\n';
}
