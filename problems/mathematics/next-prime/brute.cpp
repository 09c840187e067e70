// Brute force: counts all the divisors of each candidate, until there are exactly two.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) {
        toolkit::give_up_if(n > 10'000);
        for (int divisors = 0; divisors != 2;) {
            ++n;
            divisors = 0;
            for (int d = 1; d <= n; ++d) divisors += n % d == 0;
        }
        cout << n << '\n';
    }
}
