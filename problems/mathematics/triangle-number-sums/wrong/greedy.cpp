// Takes the largest triangle number that fits, and knows that three terms are always enough.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long t, n;
    cin >> t;
    while (cin >> n) {
        int terms = 0;
        for (; n > 0; ++terms) {
            const long long k = (sqrt(8 * n + 1) - 1) / 2;
            n -= k * (k + 1) / 2;
        }
        cout << min(terms, 3) << '\n';
    }
}
