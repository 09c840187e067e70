// Reports the ends of the bridges, except the cities with a single road.
#include <bits/stdc++.h>

#include "low_link.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    const rt::LowLink links = rt::low_link(roads);
    set<int> necessary;
    for (const auto& [a, b] : links.bridges) {
        if (roads[a].size() > 1) necessary.insert(a);
        if (roads[b].size() > 1) necessary.insert(b);
    }
    cout << necessary.size() << '\n';
    for (const int city : necessary) cout << city << ' ';
}
