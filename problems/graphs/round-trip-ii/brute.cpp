// Brute force: lists all routes with no city twice, shortest first, until one can fly home.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 20);
    bool flight[21][21] = {};
    for (int a, b; cin >> a >> b;) flight[a][b] = true;
    queue<vector<int>> routes;
    for (int start = n; start >= 1; --start) routes.push({start});
    for (int steps = 0; !routes.empty(); routes.pop()) {
        toolkit::give_up_if(++steps > 100'000);
        const vector<int>& route = routes.front();
        if (flight[route.back()][route[0]]) {
            cout << route.size() + 1 << '\n';
            for (const int city : route) cout << city << ' ';
            cout << route[0] << '\n';
            return 0;
        }
        for (int to = 1; to <= n; ++to) {
            if (!flight[route.back()][to] || count(route.begin(), route.end(), to)) continue;
            routes.push(route);
            routes.back().push_back(to);
        }
    }
    cout << "IMPOSSIBLE\n";
}
