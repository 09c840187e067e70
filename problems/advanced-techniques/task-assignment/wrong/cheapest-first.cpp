// Always takes the cheapest pair of a free employee and a free task.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    vector<array<int, 3>> offers;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1, cost = 0; j <= n && cin >> cost; ++j) offers.push_back({cost, i, j});
    }
    sort(offers.begin(), offers.end());
    vector<int> task(n + 1), taken(n + 1);
    for (const auto& [cost, i, j] : offers) {
        if (task[i] || taken[j]) continue;
        task[i] = j;
        taken[j] = 1;
        total += cost;
    }
    cout << total << '\n';
    for (int i = 1; i <= n; ++i) cout << i << ' ' << task[i] << '\n';
}
