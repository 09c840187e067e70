// Each line is an edge of capacity 1 from the source or to the sink, and each coin an edge that is
// too wide to cut. A minimum cut is then a smallest set of lines.
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    const int source = 2 * n, sink = source + 1;
    rt::MaxFlow<int> network(sink + 1);
    for (int row = 0; row < n; ++row) {
        network.add_edge(source, row, 1);
        network.add_edge(n + row, sink, 1);
        for (int column = 0; column < n; ++column) {
            char cell;
            cin >> cell;
            if (cell == 'o') network.add_edge(row, n + column, n + 1);
        }
    }
    cout << network.flow(source, sink) << '\n';
    const vector<bool> reached = network.min_cut(source);
    for (int line = 0; line < 2 * n; ++line) {
        if (reached[line] == (line >= n)) cout << line / n + 1 << ' ' << line % n + 1 << '\n';
    }
}
