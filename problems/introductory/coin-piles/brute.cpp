// Brute force: tries both moves from every pair of small piles.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    const int most = 100;
    vector<vector<bool>> empties(most + 1, vector<bool>(most + 1));
    for (int a = 0; a <= most; ++a) {
        for (int b = 0; b <= most; ++b) {
            empties[a][b] = (a == 0 && b == 0) || (a >= 2 && b >= 1 && empties[a - 2][b - 1]) ||
                            (a >= 1 && b >= 2 && empties[a - 1][b - 2]);
        }
    }
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        toolkit::give_up_if(a > most || b > most);
        cout << (empties[a][b] ? "YES\n" : "NO\n");
    }
}
