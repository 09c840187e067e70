// Always goes on from the highest score, and reopens a room whenever it improves. An improving
// route of n tunnels holds a gaining cycle. Exponential time.
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> leaving[2501];
vector<int> entering[2501];
bool reaches_end[2501];

void mark(int room) {
    if (exchange(reaches_end[room], true)) return;
    for (const int from : entering[room]) mark(from);
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b, x; cin >> a >> b >> x;) {
        leaving[a].emplace_back(b, x);
        entering[b].push_back(a);
    }
    mark(n);
    vector<long long> best(n + 1, LLONG_MIN);
    priority_queue<tuple<long long, int, int>> highest;
    highest.emplace(best[1] = 0, 1, 0);
    while (!highest.empty()) {
        const auto [score, room, steps] = highest.top();
        highest.pop();
        if (steps == n) {
            cout << "-1\n";
            return 0;
        }
        if (score < best[room]) continue;
        for (const auto& [to, x] : leaving[room]) {
            if (!reaches_end[to] || score + x <= best[to]) continue;
            highest.emplace(best[to] = score + x, to, steps + 1);
        }
    }
    cout << best[n] << '\n';
}
