// The longest route from 1 to each city, in topological order. O(n + m).
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    vector<int> longest(n + 1, -n), parent(n + 1), route;
    longest[1] = 1;
    for (const int city : rt::peel_sources(flights)) {
        for (const int to : flights[city]) {
            if (longest[city] < longest[to]) continue;
            longest[to] = longest[city] + 1;
            parent[to] = city;
        }
    }
    if (longest[n] < 0) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int city = n; city != 0; city = parent[city]) route.push_back(city);
    cout << route.size() << '\n';
    for (; !route.empty(); route.pop_back()) cout << route.back() << ' ';
}
