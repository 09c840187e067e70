// Knows the squares near the corner and the knight's speed, but not that each move changes colour.
#include <bits/stdc++.h>
using namespace std;

int main() {
    const int near[4][4] = {{0, 3, 2, 3}, {3, 4, 1, 2}, {2, 1, 4, 3}, {3, 2, 3, 2}};
    int n;
    cin >> n;
    for (int x, y; n-- && cin >> x >> y;) {
        const int a = max(x, y) - 1, b = min(x, y) - 1;
        cout << (a < 4 ? near[a][b] : max((a + 1) / 2, (a + b + 2) / 3)) << '\n';
    }
}
