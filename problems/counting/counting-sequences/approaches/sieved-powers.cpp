// The same alternating sum, with a sieve for the powers and each binomial coefficient from the one
// before it. O(k log log k).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, int exponent) {
    if (exponent == 0) return 1;
    return power(base * base % kMod, exponent / 2) * (exponent % 2 ? base : 1) % kMod;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> factor(k + 1);
    vector<long long> raised(k + 1, 1), inverse(k + 1, 1);
    for (int i = 2; i <= k; ++i) {
        inverse[i] = (kMod - kMod / i) * inverse[kMod % i] % kMod;
        if (factor[i] != 0) {
            raised[i] = raised[factor[i]] * raised[i / factor[i]] % kMod;
            continue;
        }
        raised[i] = power(i, n);
        for (int multiple = 2 * i; multiple <= k; multiple += i) factor[multiple] = i;
    }
    long long total = 0, choose = 1;
    for (int allowed = 1; allowed <= k; ++allowed) {
        choose = choose * (k - allowed + 1) % kMod * inverse[allowed] % kMod;
        total = (choose * raised[allowed] + kMod - total) % kMod;
    }
    cout << total << '\n';
}
