// Closes every street that carries flow.
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::MaxFlow<int> town(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        town.add_edge(a, b, 1);
        town.add_edge(b, a, 1);
    }
    town.flow(1, n);
    set<pair<int, int>> closed;
    for (const auto& street : town.edges()) {
        if (street.flow == 1) closed.insert(minmax(street.from, street.to));
    }
    cout << closed.size() << '\n';
    for (const auto& [a, b] : closed) cout << a << ' ' << b << '\n';
}
