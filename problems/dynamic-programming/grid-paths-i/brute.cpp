// Brute force: walks every order of n - 1 moves down and n - 1 moves right.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, count = 0;
    cin >> n;
    toolkit::give_up_if(n > 10);
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    string moves = string(n - 1, 'D') + string(n - 1, 'R');
    do {
        int r = 0, c = 0;
        bool open = grid[0][0] == '.';
        for (const char move : moves) {
            ++(move == 'D' ? r : c);
            open = open && grid[r][c] == '.';
        }
        count += open;
    } while (next_permutation(moves.begin(), moves.end()));
    cout << count << '\n';
}
