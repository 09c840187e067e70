// Tests with >=, and so reports a road whose detour comes back exactly to its upper end.
#include <bits/stdc++.h>
using namespace std;

vector<int> roads[100001];
int depth[100001], low[100001];
vector<pair<int, int>> bridges;

void explore(int city, int parent) {
    low[city] = depth[city] = depth[parent] + 1;
    for (const int to : roads[city]) {
        if (depth[to] == 0) {
            explore(to, city);
            if (low[to] >= depth[city]) bridges.emplace_back(city, to);
            low[city] = min(low[city], low[to]);
        } else if (to != parent) {
            low[city] = min(low[city], depth[to]);
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    explore(1, 0);
    cout << bridges.size() << '\n';
    for (const auto& [a, b] : bridges) cout << a << ' ' << b << '\n';
}
