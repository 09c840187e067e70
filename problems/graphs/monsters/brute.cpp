// Brute force: step by step, lists where the monsters can be and where you can be. It prints the
// longest escape, which may wander along the border.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
string squares;

vector<pair<int, char>> moves_from(int at) {
    vector<pair<int, char>> moves;
    if (at % m > 0) moves.emplace_back(at - 1, 'L');
    if (at % m < m - 1) moves.emplace_back(at + 1, 'R');
    if (at / m > 0) moves.emplace_back(at - m, 'U');
    if (at / m < n - 1) moves.emplace_back(at + m, 'D');
    return moves;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n * m > 400);
    for (string line; cin >> line;) squares += line;
    map<int, string> walks{{squares.find('A'), ""}};
    string answer = "NO";
    for (int steps = 0; steps <= n * m; ++steps) {
        const string before = squares;
        for (int at = 0; at < n * m; ++at) {
            for (const auto& [to, letter] : moves_from(at)) {
                if (before[at] == 'M' && before[to] != '#') squares[to] = 'M';
            }
        }
        map<int, string> longer;
        for (const auto& [at, walk] : walks) {
            if (moves_from(at).size() < 4) answer = "YES\n" + to_string(steps) + '\n' + walk;
            for (const auto& [to, letter] : moves_from(at)) {
                if (squares[to] != '#' && squares[to] != 'M') longer[to] = walk + letter;
            }
        }
        walks = longer;
    }
    cout << answer << '\n';
}
