// Brute force: tries every colour for every tile, and goes back when a rule is broken.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
vector<string> old, painted;

bool paint(int tile) {
    if (tile == n * m) return true;
    const int r = tile / m, c = tile % m;
    for (const char colour : {'A', 'B', 'C', 'D'}) {
        if (colour == old[r][c]) continue;
        if ((r > 0 && colour == painted[r - 1][c]) || (c > 0 && colour == painted[r][c - 1]))
            continue;
        painted[r][c] = colour;
        if (paint(tile + 1)) return true;
    }
    return false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n * m > 1000);
    old.resize(n);
    for (string& row : old) cin >> row;
    painted = old;
    if (!paint(0)) painted = {"IMPOSSIBLE"};
    for (const string& row : painted) cout << row << '\n';
}
