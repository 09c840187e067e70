// Brute force: gives each coin in turn every free cell, remembering sets of cells. O(4^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 9);
    vector<int> home;
    for (int cell = 0, coins; cell < 2 * n && cin >> coins; ++cell)
        home.insert(home.end(), coins, cell);
    vector<int> moves(1 << 2 * n, 1000);
    moves[0] = 0;
    for (unsigned taken = 1; taken < moves.size(); ++taken) {
        const int from = home[popcount(taken) - 1];
        for (int to = 0; to < 2 * n; ++to) {
            const int distance = abs(from / n - to / n) + abs(from % n - to % n);
            if (taken >> to & 1)
                moves[taken] = min(moves[taken], moves[taken ^ 1 << to] + distance);
        }
    }
    cout << moves.back() << '\n';
}
