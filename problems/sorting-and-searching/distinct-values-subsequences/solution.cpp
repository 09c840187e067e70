// Distinct Values Subsequences: take one copy of each value, or none. O(n log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    long long ways = 1;
    for (int first = 0, end = 0; first < n; first = end) {
        while (end < n && x[end] == x[first]) ++end;
        ways = ways * (end - first + 1) % kModulus;
    }
    cout << ways - 1 << '\n';  // the modulus is a prime above every factor, so ways > 0
}
