// The corner of layer k holds k^2 - k + 1, and the cell is |y - x| steps from it. O(t).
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
        const long long k = max(y, x);
        cout << k * k - k + 1 + (k % 2 == 1 ? x - y : y - x) << '\n';
    }
}
