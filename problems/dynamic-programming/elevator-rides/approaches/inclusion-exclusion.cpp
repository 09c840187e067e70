// If a set S has a(S) subsets that fit in one ride, then a(S)^k lists of k rides stay inside it.
// Inclusion and exclusion leaves the lists that cover everyone. They are counted modulo a prime, so
// a positive count passes for zero about once in 10^9 times. O(n 2^n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, x;
    cin >> n >> x;
    vector<long long> weight{0};
    for (int w; cin >> w;) {
        for (size_t s = 0, known = weight.size(); s < known; ++s) weight.push_back(weight[s] + w);
    }
    vector<int> fitting(1 << n), term(1 << n);
    for (unsigned s = 0; s < 1U << n; ++s) {
        fitting[s] = weight[s] <= x;
        term[s] = popcount(s) % 2 == 0 ? 1 : -1;
    }
    for (int bit = 1; bit < 1 << n; bit *= 2) {
        for (int s = bit; s < 1 << n; s = (s + 1) | bit) fitting[s] += fitting[s ^ bit];
    }
    int rides = 0;
    for (long long covers = 0; covers % MOD == 0 && rides < n; ++rides) {
        covers = 0;
        for (int s = 0; s < 1 << n; ++s) covers += term[s] = 1LL * term[s] * fitting[s] % MOD;
    }
    cout << rides << '\n';
}
