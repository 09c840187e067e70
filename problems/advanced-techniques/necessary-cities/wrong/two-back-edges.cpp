// Takes the low link of a back edge's upper end, instead of its depth.
#include <bits/stdc++.h>
using namespace std;

vector<int> roads[100001];
int depth[100001], low[100001];
set<int> necessary;

void explore(int city, int parent) {
    low[city] = depth[city] = depth[parent] + 1;
    int pieces = parent != 0;
    for (const int to : roads[city]) {
        if (depth[to] == 0) {
            explore(to, city);
            pieces += low[to] >= depth[city];
        }
        if (to != parent) low[city] = min(low[city], low[to]);
    }
    if (pieces > 1) necessary.insert(city);
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    explore(1, 0);
    cout << necessary.size() << '\n';
    for (const int city : necessary) cout << city << ' ';
}
