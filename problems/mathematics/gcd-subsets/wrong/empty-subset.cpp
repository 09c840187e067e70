// Counts 2^c subsets of c multiples.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> times(n + 1), subsets(n + 1), exact(n + 1);
    subsets[0] = 1;
    for (int i = 1; i <= n; ++i) {
        int value;
        cin >> value;
        ++times[value];
        subsets[i] = 2 * subsets[i - 1] % MOD;
    }
    for (int k = n; k >= 1; --k) {
        int multiples = 0;
        long long larger = 0;
        for (int multiple = k; multiple <= n; multiple += k) {
            multiples += times[multiple];
            larger += exact[multiple];
        }
        exact[k] = (subsets[multiples] - larger % MOD + MOD) % MOD;
    }
    for (int k = 1; k <= n; ++k) cout << exact[k] << " \n"[k == n];
}
