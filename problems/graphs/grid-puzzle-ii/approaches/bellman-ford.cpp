// Adds one cell at a time along the most gainful alternating path, found by Bellman-Ford with a
// queue on the grid itself. O(n^5) at worst.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    vector<int> need(2 * n);  // rows, then columns
    for (int& count : need) cin >> count;
    vector<vector<int>> coins(n, vector<int>(n));
    for (auto& row : coins) {
        for (int& count : row) cin >> count;
    }
    vector<string> grid(n, string(n, '.'));
    for (int left = accumulate(need.begin(), need.end(), 0) / 2; left > 0; --left) {
        vector<int> gain(2 * n, INT_MIN), from(2 * n, -1), queued(2 * n);
        queue<int> waiting;
        const auto offer = [&](int line, int value, int source) {
            if (value <= gain[line]) return;
            gain[line] = value, from[line] = source;
            if (!exchange(queued[line], 1)) waiting.push(line);
        };
        for (int r = 0; r < n; ++r) {
            if (need[r] > 0) offer(r, 0, -1);
        }
        for (; !waiting.empty(); waiting.pop()) {
            const int at = waiting.front();
            queued[at] = 0;
            for (int i = 0; i < n; ++i) {
                if (at < n && grid[at][i] == '.') offer(n + i, gain[at] + coins[at][i], at);
                if (at >= n && grid[i][at - n] == 'X') offer(i, gain[at] - coins[i][at - n], at);
            }
        }
        int at = -1;
        for (int c = n; c < 2 * n; ++c) {
            if (need[c] > 0 && from[c] != -1 && (at == -1 || gain[c] > gain[at])) at = c;
        }
        if (at == -1) {
            cout << "-1\n";
            return 0;
        }
        total += gain[at];
        for (--need[at]; from[at] != -1; at = from[at]) {
            grid[min(at, from[at])][max(at, from[at]) - n] = at >= n ? 'X' : '.';
        }
        --need[at];
    }
    cout << total << '\n';
    for (const string& row : grid) cout << row << '\n';
}
