// SPFA: a city joins an ordinary queue whenever one of its two costs improves. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> kept(n + 1, 1e18), spent = kept;
    vector<bool> queued(n + 1);
    kept[1] = 0;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int city = waiting.front();
        queued[city] = false;
        for (const auto& [to, c] : flights[city]) {
            const long long lowered = min(spent[city] + c, kept[city] + c / 2);
            if (kept[city] + c >= kept[to] && lowered >= spent[to]) continue;
            kept[to] = min(kept[to], kept[city] + c);
            spent[to] = min(spent[to], lowered);
            if (!queued[to]) waiting.push(to);
            queued[to] = true;
        }
    }
    cout << spent[n] << '\n';
}
