// Keeps only 32 bits of the distance.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    long long low_u = LLONG_MAX, high_u = LLONG_MIN, low_v = LLONG_MAX, high_v = LLONG_MIN;
    while (n--) {
        long long x, y;
        cin >> x >> y;
        low_u = min(low_u, x + y);
        high_u = max(high_u, x + y);
        low_v = min(low_v, x - y);
        high_v = max(high_v, x - y);
        cout << static_cast<int>(max(high_u - low_u, high_v - low_v)) << '\n';
    }
}
