// Gives a shop 1 more than its best neighbour, whose nearest shop may be this very one.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> order(k), steps(n + 1, -1);
    for (int& shop : order) cin >> shop, steps[shop] = 0;
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int to : roads[order[i]]) {
            if (steps[to] == -1) steps[to] = steps[order[i]] + 1, order.push_back(to);
        }
    }
    for (int city = 1; city <= n; ++city) {
        int best = INT_MAX;
        for (const int to : roads[city]) best = min(best, steps[to] + 1);
        cout << (steps[city] != 0 ? steps[city] : best == INT_MAX ? -1 : best) << ' ';
    }
}
