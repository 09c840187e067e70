// Starts the extremes at 0, as if the origin were one of the points.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    long long low_u = 0, high_u = 0, low_v = 0, high_v = 0;
    while (n--) {
        long long x, y;
        cin >> x >> y;
        low_u = min(low_u, x + y);
        high_u = max(high_u, x + y);
        low_v = min(low_v, x - y);
        high_v = max(high_v, x - y);
        cout << max(high_u - low_u, high_v - low_v) << '\n';
    }
}
