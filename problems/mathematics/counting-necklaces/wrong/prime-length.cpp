// Assumes that a row of more than one colour has n different rotations.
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

int main() {
    int n, m;
    cin >> n >> m;
    cout << (m + (power(m, n) - m + kMod) * power(n, kMod - 2)) % kMod << '\n';
}
