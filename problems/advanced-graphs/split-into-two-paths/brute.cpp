// Brute force: lists every path, and looks for two whose vertices complement each other. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

bool edge[15][15];
int n;
map<int, vector<int>> path_on;  // by its set of vertices

void extend(const vector<int>& path, int used) {
    path_on[used] = path;
    for (int to = 0; to < n; ++to) {
        if (!path.empty() && !edge[path.back()][to]) continue;
        vector<int> longer = path;
        longer.push_back(to);
        extend(longer, used | 1 << to);
    }
}

int main() {
    int m;
    cin >> n >> m;
    toolkit::give_up_if(n > 15);
    for (int a, b; m-- && cin >> a >> b;) edge[a - 1][b - 1] = true;
    extend({}, 0);
    for (const auto& [used, first] : path_on) {
        const auto second = path_on.find((1 << n) - 1 - used);
        if (second == path_on.end()) continue;
        cout << "YES\n";
        for (const auto& path : {first, second->second}) {
            cout << path.size();
            for (const int vertex : path) cout << ' ' << vertex + 1;
            cout << '\n';
        }
        return 0;
    }
    cout << "NO\n";
}
