// Squares with pow, whose result is rounded to about 16 digits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long y, x;
        cin >> y >> x;
        const long long layer = max(y, x);
        const long long inner = pow(layer - 1, 2);
        cout << inner + (layer % 2 == 0 ? y + (layer - x) : x + (layer - y)) << '\n';
    }
}
