// The cheapest flow of n units from a source through the employees and the tasks to a sink. Prints
// the pairs from the last employee to the first.
#include <bits/stdc++.h>

#include "min_cost_flow.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    rt::MinCostFlow network(2 * n + 2);
    for (int i = 1; i <= n; ++i) {
        network.add_edge(0, i, 1, 0);
        network.add_edge(n + i, 2 * n + 1, 1, 0);
        for (int j = 1; j <= n; ++j) {
            int cost;
            cin >> cost;
            network.add_edge(i, n + j, 1, cost);
        }
    }
    cout << network.flow(0, 2 * n + 1).cost << '\n';
    for (auto edge = network.edges().rbegin(); edge != network.edges().rend(); ++edge) {
        if (edge->flow > 0 && edge->cost > 0) cout << edge->from << ' ' << edge->to - n << '\n';
    }
}
