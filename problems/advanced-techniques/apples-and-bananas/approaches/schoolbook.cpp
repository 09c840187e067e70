// Multiplies the counts of every two weights. O(k^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int k, n, m, weight;
    cin >> k >> n >> m;
    vector<long long> apples(k + 1), bananas(k + 1);
    while (n-- && cin >> weight) ++apples[weight];
    while (m-- && cin >> weight) ++bananas[weight];
    for (int w = 2; w <= 2 * k; ++w) {
        long long ways = 0;
        for (int a = max(1, w - k); a <= min(k, w - 1); ++a) ways += apples[a] * bananas[w - a];
        cout << ways << (w < 2 * k ? ' ' : '\n');
    }
}
