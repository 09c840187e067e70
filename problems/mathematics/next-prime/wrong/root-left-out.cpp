// Stops just short of the square root, and so takes the square of a prime for a prime.
#include <bits/stdc++.h>
using namespace std;

bool is_prime(long long x) {
    for (long long d = 2; d * d < x; ++d) {
        if (x % d == 0) return false;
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
