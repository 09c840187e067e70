// Ignores the prime factor above 70.
#include <bits/stdc++.h>

#include "xor_basis.hpp"
using namespace std;

const int kMod = 1'000'000'007;
const int kSmallPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67};

int main() {
    int n, total = 1;
    cin >> n;
    rt::XorBasis basis;
    while (n--) {
        int x, mask = 0;
        cin >> x;
        for (const int p : kSmallPrimes) {
            mask *= 2;
            for (; x % p == 0; x /= p) mask ^= 1;
        }
        if (!basis.insert(mask)) total = total * 2 % kMod;
    }
    cout << total << '\n';
}
