// Brute force: spells the word of every path.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 10);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    string moves = string(n - 1, 'D') + string(n - 1, 'R'), best(2 * n, 'Z');
    do {
        int r = 0, c = 0;
        string word(1, grid[0][0]);
        for (const char move : moves) {
            ++(move == 'D' ? r : c);
            word += grid[r][c];
        }
        best = min(best, word);
    } while (next_permutation(moves.begin(), moves.end()));
    cout << best << '\n';
}
