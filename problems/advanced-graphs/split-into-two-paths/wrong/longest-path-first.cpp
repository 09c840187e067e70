// Takes a longest path, and then a longest path of what is left.
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> from(n + 1);
    for (int a, b; m-- && cin >> a >> b;) from[a].push_back(b);
    vector<int> order = rt::peel_sources(from), used(n + 1), paths[2];
    reverse(order.begin(), order.end());
    for (auto& path : paths) {
        vector<int> length(n + 1), after(n + 1);
        int start = 0;
        for (const int vertex : order) {
            if (vertex == 0 || used[vertex]) continue;
            for (const int to : from[vertex]) {
                if (length[to] > length[after[vertex]]) after[vertex] = to;
            }
            length[vertex] = length[after[vertex]] + 1;
            if (length[vertex] > length[start]) start = vertex;
        }
        for (; start != 0; start = after[start]) path.push_back(start), used[start] = 1;
    }
    if (count(used.begin(), used.end(), 1) < n) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (const auto& path : paths) {
        cout << path.size();
        for (const int vertex : path) cout << ' ' << vertex;
        cout << '\n';
    }
}
