// Joins the cities by all the roads but one, for each road in turn. O(m^2).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> roads(m), necessary;
    for (auto& [a, b] : roads) cin >> a >> b;
    for (const auto& closed : roads) {
        rt::UnionFind groups(n);
        for (const auto& road : roads) {
            if (road != closed) groups.unite(road.first - 1, road.second - 1);
        }
        if (groups.set_count() > 1) necessary.push_back(closed);
    }
    cout << necessary.size() << '\n';
    for (const auto& [a, b] : necessary) cout << a << ' ' << b << '\n';
}
