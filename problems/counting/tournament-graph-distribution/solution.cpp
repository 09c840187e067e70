// Tournament Graph Distribution: split off the first component; what remains of all tournaments is
// strongly connected. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;
long long choose[501][501], ways[501][501];  // ways[vertices][components]

int main() {
    int n;
    cin >> n;
    long long all = 1;
    for (int m = 1; m <= n; ++m) {
        choose[m][0] = choose[m][m] = 1;
        for (int s = 1; s < m; ++s) {
            all = all * 2 % kMod;  // the edge between s and m
            choose[m][s] = (choose[m - 1][s - 1] + choose[m - 1][s]) % kMod;
            const long long first = choose[m][s] * ways[s][1] % kMod;
            for (int k = 1; k <= m - s; ++k)
                ways[m][k + 1] = (ways[m][k + 1] + first * ways[m - s][k]) % kMod;
        }
        ways[m][1] = all;
        for (int k = 2; k <= m; ++k) ways[m][1] = (ways[m][1] + kMod - ways[m][k]) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << ways[n][k] << '\n';
}
