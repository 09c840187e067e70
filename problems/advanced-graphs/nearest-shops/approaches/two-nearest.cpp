// One search from all shops, in which each city admits the first two different shops. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> first(n + 1), second(n + 1), answer(n + 1, -1);
    queue<array<int, 3>> waiting;
    const auto arrive = [&](int city, int shop, int steps) {
        if (first[city] == shop || second[city] != 0) return;
        (first[city] == 0 ? first : second)[city] = shop;
        if (shop != city && answer[city] == -1) answer[city] = steps;
        waiting.push({city, shop, steps});
    };
    for (int shop; k-- && cin >> shop;) arrive(shop, shop, 0);
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    for (; !waiting.empty(); waiting.pop()) {
        const auto [city, shop, steps] = waiting.front();
        for (const int to : roads[city]) arrive(to, shop, steps + 1);
    }
    for (int city = 1; city <= n; ++city) cout << answer[city] << ' ';
    cout << '\n';
}
