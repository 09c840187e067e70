// Schmidt's chain decomposition. In preorder, follows each back edge down and then the tree up to
// the first marked city. A cut vertex starts a closed chain other than the first, or has several
// roads of which one is in no chain. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> roads[100001], order;
int parent[100001], depth[100001];

void explore(int city) {
    depth[city] = depth[parent[city]] + 1;
    order.push_back(city);
    for (const int to : roads[city]) {
        if (depth[to] == 0) parent[to] = city, explore(to);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, closed_chains = 0;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    explore(1);
    vector<bool> marked(n + 1), in_chain(n + 1), cut(n + 1);  // in_chain: the road to the parent
    for (const int city : order) {
        marked[city] = true;
        for (int at : roads[city]) {
            if (depth[at] <= depth[city] + 1) continue;
            for (; !marked[at]; at = parent[at]) marked[at] = in_chain[at] = true;
            if (at == city && ++closed_chains > 1) cut[city] = true;
        }
    }
    for (int city = 2; city <= n; ++city) {
        for (const int end : {city, parent[city]}) {
            if (!in_chain[city] && roads[end].size() > 1) cut[end] = true;
        }
    }
    cout << count(cut.begin(), cut.end(), true) << '\n';
    for (int city = 1; city <= n; ++city) {
        if (cut[city]) cout << city << ' ';
    }
    cout << '\n';
}
