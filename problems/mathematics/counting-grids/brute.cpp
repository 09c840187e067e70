// Brute force: on meeting a new painting, crosses out all its rotations.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, tiles = 0;
    cin >> n;
    toolkit::give_up_if(n > 4);
    vector<bool> seen(1 << n * n);
    for (int first = 0; first < 1 << n * n; ++first) {
        tiles += !seen[first];
        for (int black = first; !seen[black];) {
            seen[black] = true;
            int turned = 0;
            for (int cell = 0; cell < n * n; ++cell) {
                turned |= (black >> cell & 1) << (cell % n * n + n - 1 - cell / n);
            }
            black = turned;
        }
    }
    cout << tiles << '\n';
}
