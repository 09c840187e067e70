// Reduces the product of the primes' counts only at the end, after it has overflowed.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;
using Matrix = array<long long, 4>;  // two by two, row by row

Matrix times(const Matrix& a, const Matrix& b) {
    return {(a[0] * b[0] + a[1] * b[2]) % kMod, (a[0] * b[1] + a[1] * b[3]) % kMod,
            (a[2] * b[0] + a[3] * b[2]) % kMod, (a[2] * b[1] + a[3] * b[3]) % kMod};
}

// The lists of n exponents from 0 to e in which no two neighbours are both below e.
long long lists(int n, int e) {
    Matrix power{1, 0, 0, 1};
    for (Matrix step{1, e, 1, 0}; n > 0; n /= 2, step = times(step, step)) {
        if (n % 2) power = times(power, step);
    }
    return (power[2] * (e + 1) + power[3]) % kMod;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, k;
        cin >> n >> k;
        long long total = 1;
        for (int p = 2; p * p <= k; ++p) {
            int e = 0;
            for (; k % p == 0; k /= p) ++e;
            if (e > 0) total *= lists(n, e);
        }
        if (k > 1) total *= lists(n, 1);
        cout << total % kMod << '\n';
    }
}
