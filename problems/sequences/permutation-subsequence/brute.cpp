// Brute force: keeps a longest common subsequence of every two prefixes.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(max(n, m) > 200);
    vector<int> a(n), b(m);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    vector best(n + 1, vector<vector<int>>(m + 1));
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= m; ++j) {
            best[i][j] = best[i - 1][j - 1];
            if (a[i - 1] == b[j - 1]) best[i][j].push_back(a[i - 1]);
            if (best[i - 1][j].size() > best[i][j].size()) best[i][j] = best[i - 1][j];
            if (best[i][j - 1].size() > best[i][j].size()) best[i][j] = best[i][j - 1];
        }
    }
    cout << best[n][m].size() << '\n';
    for (const int value : best[n][m]) cout << value << ' ';
    cout << '\n';
}
