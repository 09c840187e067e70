// Adds the width and the height of the bounding box.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    long long low_x = LLONG_MAX, high_x = LLONG_MIN, low_y = LLONG_MAX, high_y = LLONG_MIN;
    while (n--) {
        long long x, y;
        cin >> x >> y;
        low_x = min(low_x, x);
        high_x = max(high_x, x);
        low_y = min(low_y, y);
        high_y = max(high_y, y);
        cout << (high_x - low_x) + (high_y - low_y) << '\n';
    }
}
