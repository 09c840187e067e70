// Always steps to the free cell with the fewest free neighbours, keeps the end for last, and says
// NO when it is stuck.
#include <bits/stdc++.h>
using namespace std;

constexpr int kDown[] = {-1, 1, 0, 0}, kRight[] = {0, 0, -1, 1};

string walk(int n, int m, int y, int x, int end_y, int end_x) {
    vector<vector<bool>> vacant(n + 2, vector<bool>(m + 2));
    for (int row = 1; row <= n; ++row) fill_n(vacant[row].begin() + 1, m, true);
    string steps;
    for (int left = n * m - 1; left > 0; --left) {
        vacant[y][x] = false;
        int best = -1, fewest = 5;
        for (int d = 0; d < 4; ++d) {
            const int row = y + kDown[d], column = x + kRight[d];
            if (!vacant[row][column] || (row == end_y && column == end_x && left > 1)) continue;
            int exits = 0;
            for (int e = 0; e < 4; ++e) exits += vacant[row + kDown[e]][column + kRight[e]];
            if (exits >= fewest) continue;
            fewest = exits;
            best = d;
        }
        if (best == -1) return "NO";
        steps += "UDLR"[best];
        y += kDown[best];
        x += kRight[best];
    }
    return "YES\n" + steps;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, m, y1, x1, y2, x2;
        cin >> n >> m >> y1 >> x1 >> y2 >> x2;
        cout << walk(n, m, y1, x1, y2, x2) << '\n';
    }
}
