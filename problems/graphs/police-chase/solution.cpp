// Police Chase: augment until the search fails, and cut around what it reached. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

int n, room[501][501];
vector<int> neighbours[501];
bitset<501> seen;

// Sends one more unit from this crossing to the harbour, if it can.
bool augment(int from) {
    if (from == n) return true;
    seen[from] = true;
    for (const int to : neighbours[from]) {
        if (room[from][to] == 0 || seen[to] || !augment(to)) continue;
        --room[from][to];
        ++room[to][from];
        return true;
    }
    return false;
}

int main() {
    int m;
    cin >> n >> m;
    vector<pair<int, int>> streets(m);
    for (auto& [a, b] : streets) {
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
        room[a][b] = room[b][a] = 1;
    }
    int flow = 0;
    for (; augment(1); seen.reset()) ++flow;
    cout << flow << '\n';
    for (const auto& [a, b] : streets) {
        if (seen[a] != seen[b]) cout << a << ' ' << b << '\n';
    }
}
