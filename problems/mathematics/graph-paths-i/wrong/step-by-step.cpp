// Extends the walks by one edge at a time. O(m k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    vector<int> walks(n + 1);
    walks[1] = 1;
    while (k--) {
        vector<int> next(n + 1);
        for (const auto& [a, b] : edges) next[b] = (next[b] + walks[a]) % 1'000'000'007;
        walks = next;
    }
    cout << walks[n] << '\n';
}
