// High Score: Bellman-Ford, then mark all that a still improving tunnel leads to. O(n m).
#include <bits/stdc++.h>
using namespace std;

struct Tunnel {
    int from, to, value;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Tunnel> tunnels(m);
    for (auto& [from, to, value] : tunnels) cin >> from >> to >> value;
    const long long unreached = LLONG_MIN;
    vector<long long> best(n + 1, unreached);
    best[1] = 0;
    for (int round = 1; round < n; ++round) {
        for (const auto& [from, to, value] : tunnels) {
            if (best[from] != unreached) best[to] = max(best[to], best[from] + value);
        }
    }
    vector<char> endless(n + 1);
    for (int round = 0; round < n; ++round) {
        for (const auto& [from, to, value] : tunnels) {
            if (best[from] == unreached) continue;
            if (endless[from] || best[from] + value > best[to]) endless[to] = true;
        }
    }
    cout << (endless[n] ? -1 : best[n]) << '\n';
}
