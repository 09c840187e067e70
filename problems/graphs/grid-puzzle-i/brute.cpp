// Brute force: tries every set of cells. O(2^(n^2) n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 4);
    array<int, 8> wanted{};
    for (int line = 0; line < 2 * n; ++line) cin >> wanted[line];
    for (int chosen = 0; chosen < 1 << n * n; ++chosen) {
        array<int, 8> found{};
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                const int taken = chosen >> (r * n + c) & 1;
                found[r] += taken, found[n + c] += taken;
            }
        }
        if (found != wanted) continue;
        for (int cell = 0; cell < n * n; ++cell) {
            cout << ".X"[chosen >> cell & 1] << (cell % n == n - 1 ? "\n" : "");
        }
        return 0;
    }
    cout << "-1\n";
}
