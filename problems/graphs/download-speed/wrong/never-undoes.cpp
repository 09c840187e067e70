// Fills shortest routes one after another, without the backward arcs.
#include <bits/stdc++.h>
using namespace std;

long long room[501][501];

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b, capacity;
        cin >> a >> b >> capacity;
        room[a][b] += capacity;
    }
    long long total = 0;
    while (true) {
        vector<int> reached = {1}, parent(n + 1);
        for (size_t done = 0; done < reached.size(); ++done) {
            const int from = reached[done];
            for (int to = 2; to <= n; ++to) {
                if (room[from][to] > 0 && parent[to] == 0) parent[to] = from, reached.push_back(to);
            }
        }
        if (parent[n] == 0) break;
        long long amount = LLONG_MAX;
        for (int v = n; v != 1; v = parent[v]) amount = min(amount, room[parent[v]][v]);
        for (int v = n; v != 1; v = parent[v]) room[parent[v]][v] -= amount;
        total += amount;
    }
    cout << total << '\n';
}
