// Necessary Roads: a tree edge is a bridge unless a back edge passes over it. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> roads;
vector<int> depth;  // 0 until visited
vector<pair<int, int>> bridges;

// Returns the least depth that the city's subtree reaches by at most one back edge.
int explore(int city, int parent) {
    int low = depth[city] = depth[parent] + 1;
    for (const int to : roads[city]) {
        if (to == parent) continue;
        if (depth[to] != 0) {
            low = min(low, depth[to]);
        } else {
            const int reached = explore(to, city);
            if (reached > depth[city]) bridges.emplace_back(city, to);
            low = min(low, reached);
        }
    }
    return low;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    roads.resize(n + 1);
    depth.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    explore(1, 0);
    cout << bridges.size() << '\n';
    for (const auto& [a, b] : bridges) cout << a << ' ' << b << '\n';
}
