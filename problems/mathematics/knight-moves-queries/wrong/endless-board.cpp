// Uses the formula for a board without edges, where the square (2, 2) needs only two moves.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int x, y; n-- && cin >> x >> y;) {
        const int a = max(x, y) - 1, b = min(x, y) - 1;
        int moves = max((a + 1) / 2, (a + b + 2) / 3);
        moves += (a + b - moves) % 2;
        if ((a == 1 && b == 0) || (a == 2 && b == 2)) moves += 2;
        cout << moves << '\n';
    }
}
