// Takes the road by which it came for a back edge, so that every road is its own detour.
#include <bits/stdc++.h>
using namespace std;

vector<int> roads[100001];
int depth[100001], low[100001];
vector<pair<int, int>> bridges;

void explore(int city, int level) {
    low[city] = depth[city] = level;
    for (const int to : roads[city]) {
        if (depth[to] == 0) {
            explore(to, level + 1);
            if (low[to] > level) bridges.emplace_back(city, to);
            low[city] = min(low[city], low[to]);
        }
        low[city] = min(low[city], depth[to]);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    explore(1, 1);
    cout << bridges.size() << '\n';
    for (const auto& [a, b] : bridges) cout << a << ' ' << b << '\n';
}
