// Joins the cities by the roads that avoid one city, for each city in turn. O(n m).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> roads(m);
    for (auto& [a, b] : roads) cin >> a >> b;
    vector<int> necessary;
    for (int closed = 1; closed <= n; ++closed) {
        rt::UnionFind groups(n);
        for (const auto& [a, b] : roads) {
            if (a != closed && b != closed) groups.unite(a - 1, b - 1);
        }
        if (groups.set_count() > 2) necessary.push_back(closed);
    }
    cout << necessary.size() << '\n';
    for (const int city : necessary) cout << city << ' ';
}
