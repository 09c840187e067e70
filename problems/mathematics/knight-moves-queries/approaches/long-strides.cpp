// Heads for the corner in long runs of like moves, and finishes from a table of the squares near
// it. O(log max(x, y)) a query.
#include <bits/stdc++.h>
using namespace std;

constexpr int kSide = 40, kNear = 30;
int table[kSide][kSide];

int main() {
    for (auto& row : table) fill_n(row, kSide, 99);
    table[0][0] = 0;
    for (int round = 0; round < kSide; ++round) {
        for (int a = 0; a < kSide; ++a) {
            for (int b = 0; b < kSide; ++b) {
                for (int u = max(0, a - 2); u < min(kSide, a + 3); ++u) {
                    for (int v = max(0, b - 2); v < min(kSide, b + 3); ++v) {
                        if (abs((u - a) * (v - b)) != 2) continue;
                        table[a][b] = min(table[a][b], table[u][v] + 1);
                    }
                }
            }
        }
    }
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int a, b; n-- && cin >> a >> b;) {
        int moves = 0;
        for (--a, --b; max(a, b) >= kNear;) {
            if (a < b) swap(a, b);
            if (a > 2 * b) {  // two moves go 4 along the edge
                const int times = max(1, (a - max(2 * b, 20)) / 4);
                a -= 4 * times, moves += 2 * times;
            } else if (a - b <= 1) {  // two moves go 3 along the diagonal
                const int times = (b - 10) / 3;
                a -= 3 * times, b -= 3 * times, moves += 2 * times;
            } else {
                const int times = min(a - b, b / 2);
                a -= 2 * times, b -= times, moves += times;
            }
        }
        cout << moves + table[a][b] << '\n';
    }
}
