// Weighs c vertices on cycles by C(n, c) n^(n - c), as if the others could point anywhere.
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
    long long weight = power(n, n);
    for (int c = 1; c <= n; ++c) {
        for (int k = c; k >= 1; --k) {
            stirling[k] = (stirling[k - 1] + (c - 1) * stirling[k]) % kMod;
            total[k] = (total[k] + weight * stirling[k]) % kMod;
        }
        stirling[0] = 0;
        weight = weight * (n - c) % kMod * power((c + 1) * n, kMod - 2) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << total[k] << '\n';
}
