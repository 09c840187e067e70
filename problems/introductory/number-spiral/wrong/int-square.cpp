// Calculates in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int y, x;
        cin >> y >> x;
        const int layer = max(y, x);
        const int place = layer % 2 == 0 ? y + (layer - x) : x + (layer - y);
        cout << (layer - 1) * (layer - 1) + place << '\n';
    }
}
