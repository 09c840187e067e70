// Follows every beam across the hall. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, m;
    cin >> n >> m;
    vector<long long> highest(m + 1);
    while (n--) {
        long long y1, y2;
        cin >> y1 >> y2;
        const long long slope = (y2 - y1) / m;
        for (int x = 0; x <= m; ++x) highest[x] = max(highest[x], y1 + slope * x);
    }
    for (int x = 0; x <= m; ++x) cout << highest[x] << " \n"[x == m];
}
