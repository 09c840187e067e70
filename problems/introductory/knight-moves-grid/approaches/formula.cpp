// A move gains at most 2 in one direction and 3 in both together, and changes the square's colour.
// But for a few squares near the corner, the fewest moves that these facts allow are enough.
// O(n^2).
#include <bits/stdc++.h>
using namespace std;

int fewest_moves(int n, int larger, int smaller) {
    if (larger == 1 && smaller == 0) return 3;
    if (larger == smaller && (larger == 1 || larger == 2)) return 4;
    if (n == 4 && larger == 3 && smaller == 0) return 5;
    const int moves = max((larger + 1) / 2, (larger + smaller + 2) / 3);
    return moves + (moves + larger + smaller) % 2;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) cout << fewest_moves(n, max(r, c), min(r, c)) << ' ';
        cout << '\n';
    }
}
