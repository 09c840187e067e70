// Walks along every plank. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, m;
    cin >> n >> m;
    vector<long long> highest(m + 1, -1);
    while (n--) {
        long long x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        const long long slope = (y2 - y1) / (x2 - x1);
        for (long long x = x1, y = y1; x <= x2; ++x, y += slope) highest[x] = max(highest[x], y);
    }
    for (int x = 0; x <= m; ++x) cout << highest[x] << " \n"[x == m];
}
