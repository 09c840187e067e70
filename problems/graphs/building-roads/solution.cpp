// Building Roads: find a city in each component, and join those cities in a chain. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours;
vector<bool> seen;

void explore(int city) {
    seen[city] = true;
    for (const int to : neighbours[city]) {
        if (!seen[to]) explore(to);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    neighbours.resize(n + 1);
    seen.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    vector<int> leaders;
    for (int city = 1; city <= n; ++city) {
        if (seen[city]) continue;
        leaders.push_back(city);
        explore(city);
    }
    cout << leaders.size() - 1 << '\n';
    for (size_t i = 1; i < leaders.size(); ++i) cout << leaders[i - 1] << ' ' << leaders[i] << '\n';
}
