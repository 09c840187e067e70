// Is content once the flow fills every row, although the columns may want more.
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n, wanted = 0;
    cin >> n;
    rt::MaxFlow<int> network(2 * n + 2);
    for (int cell = 0; cell < n * n; ++cell) network.add_edge(cell / n, n + cell % n, 1);
    for (int r = 0, a; r < n && cin >> a; ++r) network.add_edge(2 * n, r, a), wanted += a;
    for (int c = 0, b; c < n && cin >> b; ++c) network.add_edge(n + c, 2 * n + 1, b);
    if (network.flow(2 * n, 2 * n + 1) != wanted) {
        cout << "-1\n";
        return 0;
    }
    for (int cell = 0; cell < n * n; ++cell) {
        cout << ".X"[network.edges()[cell].flow] << (cell % n == n - 1 ? "\n" : "");
    }
}
