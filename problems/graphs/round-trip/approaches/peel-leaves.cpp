// Removes dead ends. Every city left has two roads, so a walk can go on until it meets itself.
// O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> neighbours(n + 1);
    for (int a, b; cin >> a >> b;) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    vector<int> degree(n + 1), dead_ends;
    for (int city = 1; city <= n; ++city) {
        degree[city] = neighbours[city].size();
        if (degree[city] == 1) dead_ends.push_back(city);
    }
    for (size_t i = 0; i < dead_ends.size(); ++i) {
        for (const int to : neighbours[dead_ends[i]]) {
            if (--degree[to] == 1) dead_ends.push_back(to);
        }
    }
    int at = max_element(degree.begin(), degree.end()) - degree.begin();
    if (degree[at] < 2) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> walk{0}, place(n + 1);
    while (place[at] == 0) {
        const auto onward = [&](int to) { return degree[to] >= 2 && to != walk.back(); };
        const int to = *find_if(neighbours[at].begin(), neighbours[at].end(), onward);
        place[at] = walk.size();
        walk.push_back(exchange(at, to));
    }
    cout << walk.size() - place[at] + 1 << '\n';
    for (size_t i = place[at]; i < walk.size(); ++i) cout << walk[i] << ' ';
    cout << at << '\n';
}
