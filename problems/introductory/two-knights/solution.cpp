// Two Knights: all pairs of squares, less two for each 2 x 3 or 3 x 2 rectangle. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (long long k = 1; k <= n; ++k) {
        const long long pairs = k * k * (k * k - 1) / 2;
        const long long attacking = 4 * (k - 1) * (k - 2);
        cout << pairs - attacking << '\n';
    }
}
