// Brute force: follows every beam across the hall. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n, m;
    cin >> n >> m;
    toolkit::give_up_if(n * m > 10'000'000);
    vector<long long> highest(m + 1);
    while (n--) {
        long long y1, y2;
        cin >> y1 >> y2;
        const long long slope = (y2 - y1) / m;
        for (int x = 0; x <= m; ++x) highest[x] = max(highest[x], y1 + slope * x);
    }
    for (int x = 0; x <= m; ++x) cout << highest[x] << " \n"[x == m];
}
