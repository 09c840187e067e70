// Stores the count in 64 bits, but multiplies a 32-bit k.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int k = 1; k <= n; ++k) {
        const long long pairs = k * k * (k * k - 1) / 2;
        cout << pairs - 4 * (k - 1) * (k - 2) << '\n';
    }
}
