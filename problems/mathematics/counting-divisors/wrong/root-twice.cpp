// Counts d and x / d as two divisors even when they are equal.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    while (cin >> x) {
        int divisors = 0;
        for (int d = 1; d * d <= x; ++d) divisors += x % d == 0 ? 2 : 0;
        cout << divisors << '\n';
    }
}
