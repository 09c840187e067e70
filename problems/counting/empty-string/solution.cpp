// Empty String: pair an interval's first letter, and interleave the two parts. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;
long long choose[251][251], ways[501][501];  // ways[l][r] is for the letters l to r - 1

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    for (int i = 0; i <= n / 2; ++i) {
        choose[i][0] = 1;
        for (int j = 1; j <= i; ++j)
            choose[i][j] = (choose[i - 1][j - 1] + choose[i - 1][j]) % kMod;
    }
    for (int l = n; l >= 0; --l) {
        ways[l][l] = 1;
        for (int r = l + 2; r <= n; r += 2) {
            for (int m = l + 1; m < r; m += 2) {
                if (s[m] != s[l]) continue;
                const long long parts = ways[l + 1][m] * ways[m + 1][r] % kMod;
                ways[l][r] = (ways[l][r] + parts * choose[(r - l) / 2][(r - m - 1) / 2]) % kMod;
            }
        }
    }
    cout << ways[0][n] << '\n';
}
