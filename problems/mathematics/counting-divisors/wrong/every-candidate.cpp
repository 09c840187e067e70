// Tries every number up to x. O(n x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    while (cin >> x) {
        int divisors = 0;
        for (int d = 1; d <= x; ++d) divisors += x % d == 0;
        cout << divisors << '\n';
    }
}
