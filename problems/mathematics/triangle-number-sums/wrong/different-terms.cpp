// Stops the two pointers before they meet, so it never uses a term twice.
#include <bits/stdc++.h>
using namespace std;

int fewest_terms(long long n) {
    for (long long a = 0, b = sqrt(2 * n); a < b;) {
        const long long sum = (a * (a + 1) + b * (b + 1)) / 2;
        if (sum == n) return a == 0 ? 1 : 2;
        if (sum < n) {
            ++a;
        } else {
            --b;
        }
    }
    return 3;
}

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) cout << fewest_terms(n) << '\n';
}
