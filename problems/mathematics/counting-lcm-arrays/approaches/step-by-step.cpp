// For each prime, extends the lists that end in the full exponent or a lower one. O(n log k) a
// test.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, k;
        cin >> n >> k;
        long long total = 1;
        for (int p = 2; k > 1; ++p) {
            if (p * p > k) p = k;
            int e = 0;
            for (; k % p == 0; k /= p) ++e;
            if (e == 0) continue;
            long long full = 1, lower = e;
            for (int i = 1; i < n; ++i) lower = exchange(full, (full + lower) % kMod) * e % kMod;
            total = total * (full + lower) % kMod;
        }
        cout << total << '\n';
    }
}
