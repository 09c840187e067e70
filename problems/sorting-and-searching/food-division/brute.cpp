// Brute force: the cheapest flow from what the children have to what they should have.
#include <bits/stdc++.h>

#include "brute.hpp"

#include "min_cost_flow.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 300);
    const int source = n, sink = n + 1;
    rt::MinCostFlow network(n + 2);
    vector<int> a(n), b(n);
    for (int& amount : a) cin >> amount;
    for (int& amount : b) cin >> amount;
    for (int i = 0; i < n; ++i) {
        network.add_edge(source, i, a[i], 0);
        network.add_edge(i, sink, b[i], 0);
        network.add_edge(i, (i + 1) % n, 1'000'000'000, 1);
        network.add_edge((i + 1) % n, i, 1'000'000'000, 1);
    }
    cout << network.flow(source, sink).cost << '\n';
}
