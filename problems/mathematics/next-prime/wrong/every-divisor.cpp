// Tries every divisor below the candidate. O(n) for a prime.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) {
        for (long long d = 0; d != n;) {
            ++n;
            d = 2;
            while (n % d != 0) ++d;
        }
        cout << n << '\n';
    }
}
