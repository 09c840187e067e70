// Sends one parcel at a time along a cheapest residual path, found by Bellman-Ford. O(k n m).
#include <bits/stdc++.h>
using namespace std;

struct Arc {
    int from, to, room, cost;
};

constexpr int kFar = 1'000'000'000;

int main() {
    int n, m, k, total = 0;
    cin >> n >> m >> k;
    vector<Arc> arcs;  // arc i ^ 1 is the reverse of arc i
    for (int i = 0; i < m; ++i) {
        int a, b, r, c;
        cin >> a >> b >> r >> c;
        arcs.push_back({a, b, r, c});
        arcs.push_back({b, a, 0, -c});
    }
    while (k--) {
        vector<int> price(n + 1, kFar), last(n + 1);
        price[1] = 0;
        for (bool changed = true; exchange(changed, false);) {
            for (int i = 0; i < 2 * m; ++i) {
                const auto [from, to, room, cost] = arcs[i];
                if (room == 0 || price[from] == kFar || price[from] + cost >= price[to]) continue;
                price[to] = price[from] + cost;
                last[to] = i;
                changed = true;
            }
        }
        if (price[n] == kFar) {
            total = -1;
            break;
        }
        total += price[n];
        for (int city = n; city != 1; city = arcs[last[city]].from) {
            --arcs[last[city]].room;
            ++arcs[last[city] ^ 1].room;
        }
    }
    cout << total << '\n';
}
