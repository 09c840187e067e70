// Searches for the median, but counts each row's entries one by one. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long too_low = 0, enough = n * n;
    while (enough - too_low > 1) {
        const long long middle = (too_low + enough) / 2;
        long long count = 0;
        for (long long i = 1; i <= n; ++i) {
            for (long long j = 1; j <= n && i * j <= middle; ++j) ++count;
        }
        (count > n * n / 2 ? enough : too_low) = middle;
    }
    cout << enough << '\n';
}
