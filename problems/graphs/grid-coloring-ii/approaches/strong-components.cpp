// Builds the implications "if this tile takes this colour, its neighbour takes that one", and gives
// each tile the colour whose strong component comes later. O(n m).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "strong_components.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    const auto vertex = [&](int r, int c, int colour) { return 3 * (r * m + c) + colour; };
    const rt::Adjacency<> graph(3 * n * m, [&](auto add) {
        const auto imply = [&](int r, int c, int u, int v) {
            const int old = grid[r][c] - 'A', other = grid[u][v] - 'A';
            for (int colour = 0; colour < 3; ++colour) {
                if (colour == old || colour == other) continue;
                add(vertex(r, c, colour), vertex(u, v, 3 - other - colour));
                add(vertex(u, v, colour), vertex(r, c, 3 - old - colour));
            }
        };
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < m; ++c) {
                if (r > 0) imply(r, c, r - 1, c);
                if (c > 0) imply(r, c, r, c - 1);
            }
        }
    });
    const vector<int> component = rt::strong_component_numbers(graph).of;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            const int one = (grid[r][c] - 'A' + 1) % 3, other = (one + 1) % 3;
            const int lead = component[vertex(r, c, one)] - component[vertex(r, c, other)];
            if (lead == 0) {
                cout << "IMPOSSIBLE\n";
                return 0;
            }
            grid[r][c] = "ABC"[lead > 0 ? one : other];
        }
    }
    for (const string& row : grid) cout << row << '\n';
}
