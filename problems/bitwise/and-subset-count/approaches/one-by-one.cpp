// Each value joins every earlier subset, or starts one. O(n^2).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<int> counts(n + 1);
    for (const int value : a) {
        for (int k = 0; k <= n; ++k) counts[k & value] = (counts[k & value] + counts[k]) % kModulus;
        counts[value] = (counts[value] + 1) % kModulus;
    }
    for (int k = 0; k <= n; ++k) cout << counts[k] << " \n"[k == n];
}
