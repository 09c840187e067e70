// Nearest Shops: one search from all shops; a shop's answer crosses the border of its region.
// O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> order(k), owner(n + 1), steps(n + 1), answer(n + 1, -1);
    for (int& shop : order) {
        cin >> shop;
        owner[shop] = shop;
    }
    vector<vector<int>> roads(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    for (size_t i = 0; i < order.size(); ++i) {
        const int city = order[i], shop = owner[city];
        for (const int to : roads[city]) {
            if (owner[to] == 0) {
                owner[to] = shop;
                answer[to] = steps[to] = steps[city] + 1;
                order.push_back(to);
            } else if (owner[to] != shop) {
                const int length = steps[city] + 1 + steps[to];
                if (answer[shop] == -1 || length < answer[shop]) answer[shop] = length;
            }
        }
    }
    for (int city = 1; city <= n; ++city) cout << answer[city] << ' ';
    cout << '\n';
}
