// Grows the spanning forest whose cables last longest. Just those split a component. O(m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 3>> lines(m + k);  // the ends, and the time of breaking or k for never
    for (int i = 0; i < m + k; ++i) {
        int a, b;
        cin >> a >> b;
        lines[i] = {min(a, b), max(a, b), i < m ? k : i - m};
    }
    sort(lines.begin(), lines.end());
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m + k; ++i) {
        const auto [a, b, moment] = lines[i];
        graph[a].emplace_back(moment, b);
        graph[b].emplace_back(moment, a);
        if (moment < k) ++i;  // the next line is the same cable
    }
    vector<bool> joined(n + 1), splits(k + 1);
    int components = 0;
    for (int root = 1; root <= n; ++root) {
        if (joined[root]) continue;
        ++components;
        priority_queue<pair<int, int>> offers;
        offers.emplace(k, root);
        while (!offers.empty()) {
            const auto [moment, v] = offers.top();
            offers.pop();
            if (joined[v]) continue;
            joined[v] = splits[moment] = true;
            for (const auto& offer : graph[v]) {
                if (!joined[offer.second]) offers.push(offer);
            }
        }
    }
    for (int i = 0; i < k; ++i) cout << (components += splits[i]) << ' ';
    cout << '\n';
}
