// Swap Game: breadth-first search over grids written as numbers in base 9. O(9! * 12).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int worth[9], start = 0, goal = 0;
    for (int cell = 0; cell < 9; ++cell) {
        int number;
        cin >> number;
        worth[cell] = cell == 0 ? 1 : 9 * worth[cell - 1];
        start += (number - 1) * worth[cell];
        goal += cell * worth[cell];
    }
    vector<bool> seen(worth[8]);  // by grid / 9: eight digits determine the ninth
    seen[start / 9] = true;
    vector<int> layer{start};
    int moves = 0;
    for (; !seen[goal / 9]; ++moves) {
        for (const int grid : exchange(layer, {})) {
            int digit[9];
            for (int cell = 0, rest = grid; cell < 9; ++cell, rest /= 9) digit[cell] = rest % 9;
            const auto try_swap = [&](int a, int b) {
                const int after = grid + (digit[b] - digit[a]) * (worth[a] - worth[b]);
                if (!seen[after / 9]) layer.push_back(after);
                seen[after / 9] = true;
            };
            for (int cell = 0; cell < 9; ++cell) {
                if (cell % 3 != 2) try_swap(cell, cell + 1);
                if (cell < 6) try_swap(cell, cell + 3);
            }
        }
    }
    cout << moves << '\n';
}
