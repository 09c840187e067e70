// Multiplies the remainders by 2 and 4 in 32 bits.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    vector<int> joined(1'000'001, 1), split(1'000'001, 1);
    for (int h = 2; h <= 1'000'000; ++h) {
        joined[h] = (2 * joined[h - 1] + split[h - 1]) % MOD;
        split[h] = (joined[h - 1] + 4 * split[h - 1]) % MOD;
    }
    int t, n;
    cin >> t;
    while (cin >> n) cout << (joined[n] + split[n]) % MOD << '\n';
}
