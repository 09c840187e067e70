// Brute force: lays every tiling, domino by domino.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
array<bool, 48> covered;

int tilings(int cell) {
    if (cell == n * m) return 1;
    if (covered[cell]) return tilings(cell + 1);
    int count = 0;
    for (const auto& [r, c] : {pair{cell % n + 1, cell / n}, pair{cell % n, cell / n + 1}}) {
        if (r == n || c == m || covered[c * n + r]) continue;
        covered[c * n + r] = true;
        count += tilings(cell + 1);
        covered[c * n + r] = false;
    }
    return count;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n * m > 48);
    cout << tilings(0) << '\n';
}
