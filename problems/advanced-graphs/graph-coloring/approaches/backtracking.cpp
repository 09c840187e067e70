// Gives each vertex a colour in use or the next new one, and abandons a branch that cannot beat the
// best colouring so far.
#include <bits/stdc++.h>
using namespace std;

int n, fewest = 17;
bool joined[16][16];
array<int, 16> colour, best;

void paint(int vertex, int used) {
    if (used >= fewest) return;
    if (vertex == n) {
        fewest = used, best = colour;
        return;
    }
    for (int c = 1; c <= used + 1; ++c) {
        bool free = true;
        for (int other = 0; other < vertex; ++other) {
            free &= !joined[vertex][other] || colour[other] != c;
        }
        colour[vertex] = c;
        if (free) paint(vertex + 1, max(used, c));
    }
}

int main() {
    int m;
    cin >> n >> m;
    for (int a, b; m-- && cin >> a >> b;) joined[a - 1][b - 1] = joined[b - 1][a - 1] = true;
    paint(0, 0);
    cout << fewest << '\n';
    for (int vertex = 0; vertex < n; ++vertex) cout << best[vertex] << ' ';
    cout << '\n';
}
