// Adds every product to the sum that it belongs to. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> a(n), sums(n + m - 1);
    for (long long& value : a) cin >> value;
    for (int shift = m - 1; shift >= 0; --shift) {
        long long b;
        cin >> b;
        for (int i = 0; i < n; ++i) sums[i + shift] += a[i] * b;
    }
    for (const long long sum : sums) cout << sum << ' ';
    cout << '\n';
}
