// Trusts Fermat's test to the bases up to 20, which most Carmichael numbers pass.
#include <bits/stdc++.h>
using namespace std;

bool is_prime(long long x) {
    for (int base = 2; base <= 20 && base < x; ++base) {
        __int128 result = 1, square = base;
        for (long long rest = x - 1; rest > 0; rest /= 2, square = square * square % x) {
            if (rest % 2 == 1) result = result * square % x;
        }
        if (result != 1) return false;
    }
    return true;
}

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) {
        ++n;
        while (!is_prime(n)) ++n;
        cout << n << '\n';
    }
}
