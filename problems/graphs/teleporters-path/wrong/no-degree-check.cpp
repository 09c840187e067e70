// Trusts the list if it has the right length and ends on level n.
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
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; ++i) {
        int a, b;
        cin >> a >> b;
        teleporters[a].push_back(b);
    }
    walk(1);
    if (route[0] != n || static_cast<int>(route.size()) != m + 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = m; i >= 0; --i) cout << route[i] << (i > 0 ? ' ' : '\n');
}
