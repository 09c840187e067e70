// Brute force: for 1, 2, ... steps, lists every square where a walk of that length can end.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n * m > 400);
    string squares;
    for (string line; cin >> line;) squares += line;
    map<int, string> walks{{squares.find('A'), ""}};
    for (int steps = 1; steps <= n * m; ++steps) {
        map<int, string> longer;
        for (const auto& [at, walk] : walks) {
            if (at % m > 0) longer[at - 1] = walk + 'L';
            if (at % m < m - 1) longer[at + 1] = walk + 'R';
            if (at / m > 0) longer[at - m] = walk + 'U';
            if (at / m < n - 1) longer[at + m] = walk + 'D';
        }
        walks.clear();
        for (const auto& [at, walk] : longer) {
            if (squares[at] != '#') walks[at] = walk;
            if (squares[at] != 'B') continue;
            cout << "YES\n" << steps << '\n' << walk << '\n';
            return 0;
        }
    }
    cout << "NO\n";
}
