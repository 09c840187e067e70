// Prints -1 whenever round n improves a room, even one that does not lead to room n.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> tunnels(m);
    for (auto& [a, b, x] : tunnels) cin >> a >> b >> x;
    vector<long long> best(n + 1, LLONG_MIN), before;
    best[1] = 0;
    for (int round = 0; round < n; ++round) {
        before = best;
        for (const auto& [a, b, x] : tunnels) {
            if (best[a] != LLONG_MIN) best[b] = max(best[b], best[a] + x);
        }
    }
    cout << (best == before ? best[n] : -1) << '\n';
}
