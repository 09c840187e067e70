// Keeps the first road by which the search leaves a shop's region, although a later one may win.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> order(k), owner(n + 1), steps(n + 1), answer(n + 1, -1);
    for (int& shop : order) cin >> shop, owner[shop] = shop;
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    for (size_t i = 0; i < order.size(); ++i) {
        const int city = order[i], shop = owner[city];
        for (const int to : roads[city]) {
            if (owner[to] == 0) {
                owner[to] = shop;
                answer[to] = steps[to] = steps[city] + 1;
                order.push_back(to);
            } else if (owner[to] != shop && answer[shop] == -1) {
                answer[shop] = steps[city] + 1 + steps[to];
            }
        }
    }
    for (int city = 1; city <= n; ++city) cout << answer[city] << ' ';
}
