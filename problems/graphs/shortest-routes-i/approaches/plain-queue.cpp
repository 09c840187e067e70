// SPFA: a city joins an ordinary queue whenever it improves. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> best(n + 1, LLONG_MAX);
    vector<bool> queued(n + 1);
    best[1] = 0;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int city = waiting.front();
        queued[city] = false;
        for (const auto& [to, c] : flights[city]) {
            if (best[city] + c >= best[to]) continue;
            best[to] = best[city] + c;
            if (!queued[to]) waiting.push(to);
            queued[to] = true;
        }
    }
    for (int city = 1; city <= n; ++city) cout << best[city] << ' ';
}
