// Always clears the line with the most coins left.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<int> moves, cleared(2 * n);
    while (true) {
        vector<int> coins(2 * n);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 'o' && !cleared[r] && !cleared[n + c]) ++coins[r], ++coins[n + c];
            }
        }
        const int line = static_cast<int>(max_element(coins.begin(), coins.end()) - coins.begin());
        if (coins[line] == 0) break;
        cleared[line] = 1;
        moves.push_back(line);
    }
    cout << moves.size() << '\n';
    for (const int line : moves) cout << line / n + 1 << ' ' << line % n + 1 << '\n';
}
