// Sorts the cells of each diagonal by the best word from there to the end: first by the order of
// their better successors, and then stably by their own letters. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> grid(n), way(2 * n - 1);  // way[row + column][row] is the better move
    for (string& row : grid) cin >> row;
    vector<int> order{n - 1}, by_successor(n + 1);
    string letters(n, ' ');
    for (int sum = 2 * n - 3; sum >= 0; --sum) {
        const int low = max(0, sum - n + 1), high = min(sum, n - 1);
        string moves(high + 1, ' ');
        array<int, 27> start{};
        for (int r = low; r <= high; ++r) letters[r] = grid[r][sum - r];
        for (int r = low; r <= high; ++r) ++start[letters[r] - 'A' + 1];
        partial_sum(start.begin(), start.end(), start.begin());
        int count = 0;
        for (const int to : order) {
            for (const int r : {to - 1, to}) {
                if (r < low || r > high) continue;
                const bool fresh = moves[r] == ' ';
                moves[r] += fresh * ((r == to ? 'R' : 'D') - ' ');
                by_successor[count] = r;
                count += fresh;
            }
        }
        order.resize(count);
        for (int i = 0; i < count; ++i)
            order[start[letters[by_successor[i]] - 'A']++] = by_successor[i];
        way[sum].swap(moves);
    }
    for (int sum = 0, r = 0; sum < 2 * n - 2; r += way[sum++][r] == 'D') cout << grid[r][sum - r];
    cout << grid[n - 1][n - 1] << '\n';
}
