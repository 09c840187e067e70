// Splits the numbers into even and odd ones, and drops their last bits. O(log n).
#include <bits/stdc++.h>
using namespace std;

// The ones in 0, ..., end - 1.
long long ones_below(long long end) {
    if (end == 0) return 0;
    if (end % 2 == 1) return ones_below(end - 1) + __builtin_popcountll(end - 1);
    return 2 * ones_below(end / 2) + end / 2;
}

int main() {
    long long n;
    cin >> n;
    cout << ones_below(n + 1) << '\n';
}
