// Number Spiral: the square of the earlier layers, plus the place in the cell's own layer. O(t).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        long long y, x;
        cin >> y >> x;
        const long long layer = max(y, x);
        const long long place = layer % 2 == 0 ? y + (layer - x) : x + (layer - y);
        cout << (layer - 1) * (layer - 1) + place << '\n';
    }
}
