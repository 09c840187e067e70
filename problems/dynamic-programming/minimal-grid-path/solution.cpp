// Minimal Grid Path: move a diagonal at a time, keeping all cells with the best prefix. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    string word(1, grid[0][0]);
    vector<int> frontier{0};  // rows, in increasing order
    for (int moves = 1; moves <= 2 * n - 2; ++moves) {
        char best = 'Z';
        vector<int> next;
        int seen = -1;
        for (const int from : frontier) {
            for (int r = max(from, seen + 1); r <= from + 1; seen = r++) {
                if (r == n || moves - r == n) continue;
                const char letter = grid[r][moves - r];
                if (letter < best) {
                    best = letter;
                    next.clear();
                }
                if (letter == best) next.push_back(r);
            }
        }
        word += best;
        frontier.swap(next);
    }
    cout << word << '\n';
}
