// Finds each cheapest residual path by Bellman-Ford. A used teleporter can be crossed backwards for
// a refund. O(k n m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kFar = 1'000'000;
int from[1000], to[1000];
bool used[1000];

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    for (int i = 0; i < m; ++i) cin >> from[i] >> to[i];
    for (int day = 0; day < k; ++day) {
        vector<int> coins(n + 1, kFar), last(n + 1);
        coins[1] = 0;
        for (bool changed = true; exchange(changed, false);) {
            for (int i = 0; i < m; ++i) {
                const int a = used[i] ? to[i] : from[i], b = from[i] + to[i] - a;
                const int cost = used[i] ? -1 : 1;
                if (coins[a] == kFar || coins[a] + cost >= coins[b]) continue;
                coins[b] = coins[a] + cost;
                last[b] = i;
                changed = true;
            }
        }
        if (coins[n] == kFar) {
            cout << "-1\n";
            return 0;
        }
        for (int room = n; room != 1; room = from[last[room]] + to[last[room]] - room) {
            used[last[room]] ^= true;
        }
    }
    cout << count(used, used + m, true) << '\n';
    while (k--) {
        vector<int> route = {1};
        for (int i = 0; route.back() != n; i = (i + 1) % m) {
            if (from[i] == route.back() && exchange(used[i], false)) route.push_back(to[i]);
        }
        cout << route.size() << '\n';
        for (const int room : route) cout << room << (room == n ? '\n' : ' ');
    }
}
