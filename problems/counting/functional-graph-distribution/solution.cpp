// Functional Graph Distribution: a permutation of the c vertices on cycles, and a forest that is
// rooted at them. O(n^2).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int main() {
    int n;
    cin >> n;
    vector<long long> stirling(n + 1), total(n + 1);
    stirling[0] = 1;
    long long weight = power(n, n - 1);  // C(n - 1, c - 1) n^(n - c)
    for (int c = 1; c <= n; ++c) {
        for (int k = c; k >= 1; --k) {
            stirling[k] = (stirling[k - 1] + (c - 1) * stirling[k]) % kMod;
            total[k] = (total[k] + weight * stirling[k]) % kMod;
        }
        stirling[0] = 0;
        weight = weight * (n - c) % kMod * power(c * n, kMod - 2) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << total[k] << '\n';
}
