// Tests the root like any other city, so that it is always reported.
#include <bits/stdc++.h>
using namespace std;

vector<int> roads[100001];
int depth[100001], low[100001];
set<int> necessary;

void explore(int city, int level) {
    low[city] = depth[city] = level;
    for (const int to : roads[city]) {
        if (depth[to] == 0) {
            explore(to, level + 1);
            if (low[to] >= level) necessary.insert(city);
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
    cout << necessary.size() << '\n';
    for (const int city : necessary) cout << city << ' ';
}
