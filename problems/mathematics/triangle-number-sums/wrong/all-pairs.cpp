// Tries every pair of triangle numbers. O(n).
#include <bits/stdc++.h>
using namespace std;

int fewest_terms(long long n) {
    for (long long a = 0, first = 0; first <= n; first += ++a) {
        for (long long b = a, second = first; first + second <= n; second += ++b) {
            if (first + second == n) return a == 0 ? 1 : 2;
        }
    }
    return 3;
}

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) cout << fewest_terms(n) << '\n';
}
