// In topological order, appends each vertex to the first path that can take it.
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> from(n);
    for (int a, b; m-- && cin >> a >> b;) from[a - 1].push_back(b - 1);
    vector<int> paths[2];
    for (const int vertex : rt::peel_sources(from)) {
        const auto fits = [&](const vector<int>& path) {
            return path.empty() ||
                   count(from[path.back()].begin(), from[path.back()].end(), vertex);
        };
        if (!fits(paths[0]) && !fits(paths[1])) {
            cout << "NO\n";
            return 0;
        }
        paths[fits(paths[0]) ? 0 : 1].push_back(vertex);
    }
    cout << "YES\n";
    for (const auto& path : paths) {
        cout << path.size();
        for (const int vertex : path) cout << ' ' << vertex + 1;
        cout << '\n';
    }
}
