// Finds the heaviest path as if there were no cycles. A room still being searched counts as 0.
#include <bits/stdc++.h>
using namespace std;

vector<int> tunnels[100'001];
long long coins[100'001], best[100'001];
bool seen[100'001];

long long best_from(int room) {
    if (exchange(seen[room], true)) return best[room];
    long long after = 0;
    for (const int next : tunnels[room]) after = max(after, best_from(next));
    return best[room] = coins[room] + after;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int room = 1; room <= n; ++room) cin >> coins[room];
    while (m--) {
        int a, b;
        cin >> a >> b;
        tunnels[a].push_back(b);
    }
    long long answer = 0;
    for (int room = 1; room <= n; ++room) answer = max(answer, best_from(room));
    cout << answer << '\n';
}
