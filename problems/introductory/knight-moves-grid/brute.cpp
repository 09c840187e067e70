// Brute force: lowers a square's number whenever a knight's move offers a shortcut.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 30);
    vector<int> moves(n * n, n * n);
    moves[0] = 0;
    vector<pair<int, int>> jumps;
    for (int a = 0; a < n * n; ++a) {
        for (int b = 0; b < n * n; ++b) {
            if (abs(a / n - b / n) * abs(a % n - b % n) == 2) jumps.emplace_back(a, b);
        }
    }
    for (vector<int> before; before != moves;) {
        before = moves;
        for (const auto& [a, b] : jumps) moves[a] = min(moves[a], moves[b] + 1);
    }
    for (int a = 0; a < n * n; ++a) cout << moves[a] << (a % n == n - 1 ? '\n' : ' ');
}
