// Teleporters Path: a directed Eulerian path by Hierholzer's algorithm. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> teleporters[100'001], route;

void walk(int level) {
    while (!teleporters[level].empty()) {
        const int next = teleporters[level].back();
        teleporters[level].pop_back();
        walk(next);
    }
    route.push_back(level);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> surplus(n + 1), needed(n + 1);
    needed[1] = 1;
    needed[n] = -1;
    for (int i = 0; i < m; ++i) {
        int a, b;
        cin >> a >> b;
        teleporters[a].push_back(b);
        ++surplus[a];
        --surplus[b];
    }
    walk(1);
    if (surplus != needed || static_cast<int>(route.size()) != m + 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = m; i >= 0; --i) cout << route[i] << (i > 0 ? ' ' : '\n');
}
