// Counts the ways to pair the letters, but not the orders in which the pairs can go.
#include <bits/stdc++.h>
using namespace std;

long long ways[501][501];

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    for (int l = n; l >= 0; --l) {
        ways[l][l] = 1;
        for (int r = l + 2; r <= n; r += 2) {
            for (int m = l + 1; m < r; m += 2) {
                if (s[m] == s[l])
                    ways[l][r] = (ways[l][r] + ways[l + 1][m] * ways[m + 1][r]) % 1'000'000'007;
            }
        }
    }
    cout << ways[0][n] << '\n';
}
