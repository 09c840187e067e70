// Factorises up to the root, and forgets the prime that is left over.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    while (cin >> x) {
        int divisors = 1;
        for (int d = 2; d * d <= x; ++d) {
            int exponent = 0;
            for (; x % d == 0; x /= d) ++exponent;
            divisors *= exponent + 1;
        }
        cout << divisors << '\n';
    }
}
