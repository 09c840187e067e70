// Multiplication Table: search for the least x with half the entries at or below it. O(n log n).
#include <bits/stdc++.h>
using namespace std;

long long count_up_to(long long x, long long n) {
    long long count = 0;
    for (long long i = 1, j = n; i <= j;) {
        if (i * j > x) {
            --j;
        } else {
            count += 2 * (j - i) + 1;  // row i from the diagonal on, and its mirror image
            ++i;
        }
    }
    return count;
}

int main() {
    long long n;
    cin >> n;
    long long too_low = 0, enough = n * n;
    while (enough - too_low > 1) {
        const long long middle = (too_low + enough) / 2;
        (count_up_to(middle, n) > n * n / 2 ? enough : too_low) = middle;
    }
    cout << enough << '\n';
}
