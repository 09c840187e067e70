// Adds d over all pairs with d * e <= n, grouped by the smaller of the two. O(sqrt n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    __int128 sum = 0;
    for (long long small = 1; small * small <= n; ++small) {
        const __int128 top = n / small;
        sum += small * (top - small + 1);              // d = small <= e
        sum += (small + 1 + top) * (top - small) / 2;  // e = small < d
    }
    cout << static_cast<int>(sum % 1'000'000'007) << '\n';
}
