// Tests each candidate by Miller and Rabin's method, in O(log n) multiplications.
#include <bits/stdc++.h>

#include "miller_rabin.hpp"
using namespace std;

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) {
        ++n;
        while (!rt::is_prime(n)) ++n;
        cout << n << '\n';
    }
}
