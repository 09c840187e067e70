// Brute force: tries every set of cells, and keeps the richest that fits. O(2^(n^2) n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, best = -1, best_cells = 0;
    cin >> n;
    toolkit::give_up_if(n > 4);
    array<int, 8> wanted{};
    for (int line = 0; line < 2 * n; ++line) cin >> wanted[line];
    vector<int> coins(1ULL * n * n);
    for (int& count : coins) cin >> count;
    for (int chosen = 0; chosen < 1 << n * n; ++chosen) {
        array<int, 8> found{};
        int total = 0;
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                const int taken = chosen >> (r * n + c) & 1;
                found[r] += taken, found[n + c] += taken, total += taken * coins[r * n + c];
            }
        }
        if (found == wanted && total > best) best = total, best_cells = chosen;
    }
    cout << best << '\n';
    for (int cell = 0; best != -1 && cell < n * n; ++cell) {
        cout << ".X"[best_cells >> cell & 1] << (cell % n == n - 1 ? "\n" : "");
    }
}
