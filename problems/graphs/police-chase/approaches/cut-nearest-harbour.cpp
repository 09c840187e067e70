// Sends the flow from the harbour with the library's push-relabel, and cuts on that side.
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
    cout << town.flow(n, 1) << '\n';
    const vector<bool> reached = town.min_cut(n);
    for (const auto& street : town.edges()) {
        if (reached[street.from] && !reached[street.to])
            cout << street.from << ' ' << street.to << '\n';
    }
}
