// Brute force: tries every step, and remembers the boards that it has seen.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

set<vector<int>> seen;
vector<pair<int, int>> steps;

bool solve(vector<int> board) {
    if (board.size() == 1) return board[0] == 0;
    sort(board.begin(), board.end());
    if (!seen.insert(board).second) return false;
    for (size_t i = 0; i < board.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            vector<int> next = board;
            next[j] = abs(board[i] - board[j]);
            next.erase(next.begin() + i);
            steps.emplace_back(board[i], board[j]);
            if (solve(next)) return true;
            steps.pop_back();
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 8);
    vector<int> board(n);
    for (int& value : board) cin >> value;
    if (!solve(board)) cout << "-1\n";
    for (const auto& [a, b] : steps) cout << a << ' ' << b << '\n';
}
