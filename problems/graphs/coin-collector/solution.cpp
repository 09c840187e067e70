// Coin Collector: the heaviest path of strong components, during Kosaraju's second pass. O(n + m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 100'001;
vector<int> leaving[kSize], entering[kSize], finished;
bool seen[kSize];
int coins[kSize], leader[kSize];  // a component is named after one of its rooms
long long best[kSize];            // by leader; 0 until the component is complete

void search(int room) {
    if (seen[room]) return;
    seen[room] = true;
    for (const int next : leaving[room]) search(next);
    finished.push_back(room);
}

// Returns the coins claimed, and raises `before` to the best of the components that lead here.
long long claim(int room, int first, long long& before) {
    if (leader[room] != 0) {
        before = max(before, best[leader[room]]);
        return 0;
    }
    leader[room] = first;
    long long total = coins[room];
    for (const int previous : entering[room]) total += claim(previous, first, before);
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int room = 1; room <= n; ++room) cin >> coins[room];
    while (m--) {
        int a, b;
        cin >> a >> b;
        leaving[a].push_back(b);
        entering[b].push_back(a);
    }
    for (int room = 1; room <= n; ++room) search(room);
    reverse(finished.begin(), finished.end());
    for (const int room : finished) {
        if (leader[room] != 0) continue;
        long long before = 0;
        const long long inside = claim(room, room, before);
        best[room] = before + inside;
    }
    cout << *max_element(begin(best), end(best)) << '\n';
}
