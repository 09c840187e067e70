// Lets each street be used only in the direction in which it is listed.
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
    }
    cout << town.flow(1, n) << '\n';
    const vector<bool> reached = town.min_cut(1);
    for (const auto& street : town.edges()) {
        if (reached[street.from] && !reached[street.to])
            cout << street.from << ' ' << street.to << '\n';
    }
}
