// Raises the smaller term step by step, and lowers the larger when the sum exceeds n. O(sqrt n).
#include <bits/stdc++.h>
using namespace std;

int fewest_terms(long long n) {
    long long b = sqrt(2 * n);
    if (b * (b + 1) / 2 > n) --b;
    long long rest = n - b * (b + 1) / 2;  // n - T(a) - T(b)
    if (rest == 0) return 1;
    for (long long a = 1; a <= b; ++a) {
        rest -= a;
        // As a <= b, one step down is enough. A mask saves a branch that is hard to predict.
        const long long over = rest >> 63;
        rest += b & over;
        b += over;
        if (rest == 0) return 2;
    }
    return 3;
}

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) cout << fewest_terms(n) << '\n';
}
