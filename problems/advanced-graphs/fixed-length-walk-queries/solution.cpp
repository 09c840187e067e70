// Fixed Length Walk Queries: the shortest even and odd walks from each start. O(n (n + m) + q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, q;
    cin >> n >> m >> q;
    const auto state = [](int vertex, int steps) { return 2 * (vertex - 1) + steps % 2; };
    vector<vector<int>> moves(2 * n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        for (const int parity : {0, 1}) {
            moves[state(a, parity)].push_back(state(b, parity + 1));
            moves[state(b, parity)].push_back(state(a, parity + 1));
        }
    }
    vector<vector<tuple<int, int, int>>> questions(n + 1);  // by their start
    for (int i = 0; i < q; ++i) {
        int a, b, x;
        cin >> a >> b >> x;
        questions[a].emplace_back(b, x, i);
    }
    vector<bool> possible(q);
    vector<int> order(2 * n + 1);
    for (int a = 1; a <= n; ++a) {
        vector<int> shortest(2 * n, INT_MAX);
        shortest[order[0] = state(a, 0)] = 0;
        for (int head = 0, tail = 1; head < tail; ++head) {
            const int steps = shortest[order[head]] + 1;
            for (const int to : moves[order[head]]) {
                order[tail] = to;  // kept only if it is new: this spares an unpredictable branch
                tail += shortest[to] == INT_MAX;
                shortest[to] = min(shortest[to], steps);
            }
        }
        for (const auto& [b, x, i] : questions[a]) possible[i] = shortest[state(b, x)] <= x;
    }
    for (const bool yes : possible) cout << (yes ? "YES\n" : "NO\n");
}
