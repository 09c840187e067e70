// Counting Necklaces: Burnside's lemma, with the rotations grouped by their gcd with n. O(n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int totient(int n) {
    int result = n;
    for (int p = 2; p * p <= n; ++p) {
        if (n % p == 0) result -= result / p;
        while (n % p == 0) n /= p;
    }
    return n > 1 ? result - result / n : result;
}

int main() {
    int n, m;
    cin >> n >> m;
    long long unchanged = 0;
    for (int d = 1; d <= n; ++d) {
        if (n % d == 0) unchanged = (unchanged + totient(n / d) * power(m, d)) % kMod;
    }
    cout << unchanged * power(n, kMod - 2) % kMod << '\n';
}
