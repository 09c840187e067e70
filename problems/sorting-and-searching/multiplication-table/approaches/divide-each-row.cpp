// Builds the answer bit by bit, and counts each row by a division. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, below = 0;
    cin >> n;
    for (long long step = 1LL << 39; step > 0; step /= 2) {
        const long long x = below + step, full_rows = min(n, x / n);
        long long count = full_rows * n;
        // Below 2^40, a quotient of doubles is never rounded up to the next integer.
        for (long long i = full_rows + 1; i <= n; ++i) count += static_cast<long long>(1.0 * x / i);
        if (2 * count < n * n) below = x;
    }
    cout << below + 1 << '\n';
}
