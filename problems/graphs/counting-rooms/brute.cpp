// Brute force: works out which floor squares reach which, and counts those that reach no earlier
// one.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n * m > 400);
    string squares;
    for (string line; cin >> line;) squares += line;
    vector<bitset<400>> reaches(n * m);
    for (int a = 0; a < n * m; ++a) {
        for (int b = 0; b < n * m; ++b) {
            const int apart = abs(a / m - b / m) + abs(a % m - b % m);
            reaches[a][b] = apart <= 1 && squares[a] == '.' && squares[b] == '.';
        }
    }
    for (int via = 0; via < n * m; ++via) {
        for (auto& reached : reaches) {
            if (reached[via]) reached |= reaches[via];
        }
    }
    int rooms = 0;
    for (int a = 0; a < n * m; ++a) rooms += reaches[a][a] && (reaches[a] << (400 - a)).none();
    cout << rooms << '\n';
}
