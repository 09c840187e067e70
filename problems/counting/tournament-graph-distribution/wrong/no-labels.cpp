// Does not choose which vertices form the first component.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;
long long ways[501][501];

int main() {
    int n;
    cin >> n;
    long long all = 1;
    for (int m = 1; m <= n; ++m) {
        for (int s = 1; s < m; ++s) {
            all = all * 2 % kMod;
            const long long first = ways[s][1];
            for (int k = 1; k <= m - s; ++k)
                ways[m][k + 1] = (ways[m][k + 1] + first * ways[m - s][k]) % kMod;
        }
        ways[m][1] = all;
        for (int k = 2; k <= m; ++k) ways[m][1] = (ways[m][1] + kMod - ways[m][k]) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << ways[n][k] << '\n';
}
