// Prints -1 only if 2n more rounds improve room n itself.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> tunnels(m);
    for (auto& [a, b, x] : tunnels) cin >> a >> b >> x;
    vector<long long> best(n + 1, LLONG_MIN);
    best[1] = 0;
    long long before = 0;
    for (int round = 1; round < 3 * n; ++round) {
        if (round == n) before = best[n];
        for (const auto& [a, b, x] : tunnels) {
            if (best[a] != LLONG_MIN) best[b] = max(best[b], best[a] + x);
        }
    }
    cout << (best[n] == before ? before : -1) << '\n';
}
