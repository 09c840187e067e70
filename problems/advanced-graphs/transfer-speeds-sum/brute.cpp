// Brute force: fills the table of all transfer speeds, by Floyd-Warshall. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 250);
    vector<vector<int>> speed(n + 1, vector<int>(n + 1));
    for (int a, b, x; cin >> a >> b >> x;) speed[a][b] = speed[b][a] = x;
    for (int via = 1; via <= n; ++via) {
        for (auto& row : speed) {
            for (int to = 1; to <= n; ++to) row[to] = max(row[to], min(row[via], speed[via][to]));
        }
    }
    long long total = 0;
    for (int a = 1; a <= n; ++a) {
        for (int b = 1; b < a; ++b) total += speed[a][b];
    }
    cout << total << '\n';
}
