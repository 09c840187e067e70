// Knight Moves Queries: the least count that speed and colour allow, except near the corner.
// O(1) a query.
#include <bits/stdc++.h>
using namespace std;

int fewest_moves(int a, int b) {  // the distances from the corner, a >= b
    if (a == 1) return b == 0 ? 3 : 4;
    if (a == 2 && b == 2) return 4;
    const int moves = max((a + 1) / 2, (a + b + 2) / 3);
    return moves + (a + b - moves) % 2;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    while (n--) {
        int x, y;
        cin >> x >> y;
        cout << fewest_moves(max(x, y) - 1, min(x, y) - 1) << '\n';
    }
}
