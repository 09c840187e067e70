// Brute force: all distances by Floyd-Warshall, then the least to another shop. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(n > 200);
    vector<int> shops(k);
    for (int& shop : shops) cin >> shop;
    vector<vector<int>> apart(n + 1, vector<int>(n + 1, n));
    for (int a, b; m-- && cin >> a >> b;) apart[a][b] = apart[b][a] = 1;
    for (int via = 1; via <= n; ++via) {
        for (int a = 1; a <= n; ++a) {
            for (int b = 1; b <= n; ++b)
                apart[a][b] = min(apart[a][b], apart[a][via] + apart[via][b]);
        }
    }
    for (int city = 1; city <= n; ++city) {
        int best = n;
        for (const int shop : shops) {
            if (shop != city) best = min(best, apart[city][shop]);
        }
        cout << (best == n ? -1 : best) << ' ';
    }
    cout << '\n';
}
