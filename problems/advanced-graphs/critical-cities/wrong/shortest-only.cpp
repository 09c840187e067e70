// Prints the cities that lie on every route with the fewest flights.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> leaving(n + 1), entering(n + 1);
    for (int a, b; cin >> a >> b;) {
        leaving[a].push_back(b);
        entering[b].push_back(a);
    }
    vector<int> level(n + 1, -2), order = {1};
    level[1] = 0;
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int to : leaving[order[i]]) {
            if (level[to] >= 0) continue;
            level[to] = level[order[i]] + 1;
            order.push_back(to);
        }
    }
    set<int> critical;
    for (set<int> layer = {n}; !layer.empty();) {
        if (layer.size() == 1) critical.insert(*layer.begin());
        for (const int city : exchange(layer, {})) {
            for (const int from : entering[city]) {
                if (level[from] == level[city] - 1) layer.insert(from);
            }
        }
    }
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}
