// Brute force: tries every pair of prefixes. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 3000);
    vector<long long> a(n + 1), b(n + 1);
    for (int i = 1; i <= n; ++i) cin >> a[i], a[i] += a[i - 1];
    for (int j = 1; j <= n; ++j) cin >> b[j], b[j] += b[j - 1];
    int p = 1, q = 1;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= n; ++j) {
            if ((a[i] + b[j]) * (p + q) > (a[p] + b[q]) * (i + j)) p = i, q = j;
        }
    }
    cout << p << ' ' << q << '\n';
}
