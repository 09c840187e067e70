// Brute force: tries every set of projects in which no two share a day.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<int> a, b, p;

long long earn(int i, int accepted) {
    if (i == n) return 0;
    const long long skipped = earn(i + 1, accepted);
    for (int j = 0; j < i; ++j) {
        if ((accepted >> j & 1) && max(a[i], a[j]) <= min(b[i], b[j])) return skipped;
    }
    return max(skipped, p[i] + earn(i + 1, accepted | 1 << i));
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 20);
    a = b = p = vector<int>(n);
    for (int i = 0; i < n; ++i) cin >> a[i] >> b[i] >> p[i];
    cout << earn(0, 0) << '\n';
}
