// Always cuts where the two sums are closest.
#include <bits/stdc++.h>
using namespace std;

long long prefix[5001];

long long cost(int l, int r) {
    if (r - l == 1) return 0;
    const auto gap = [&](int m) { return abs(prefix[r] + prefix[l] - 2 * prefix[m]); };
    int best = l + 1;
    for (int m = l + 2; m < r; ++m) {
        if (gap(m) < gap(best)) best = m;
    }
    return prefix[r] - prefix[l] + cost(l, best) + cost(best, r);
}

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; ++i) cin >> prefix[i];
    partial_sum(prefix, prefix + n + 1, prefix);
    cout << cost(0, n) << '\n';
}
