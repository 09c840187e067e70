// Extends the routes of cities that city 1 does not reach, which may then crowd out the real ones.
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    vector<int> longest(n + 1), parent(n + 1), route{n};
    longest[1] = 1;
    for (const int city : rt::peel_sources(flights)) {
        for (const int to : flights[city]) {
            if (longest[city] < longest[to]) continue;
            longest[to] = longest[city] + 1;
            parent[to] = city;
        }
    }
    while (route.back() > 1) route.push_back(parent[route.back()]);
    if (route.back() != 1) route.clear();
    cout << (route.empty() ? "IMPOSSIBLE" : to_string(route.size())) << '\n';
    for (; !route.empty(); route.pop_back()) cout << route.back() << ' ';
}
