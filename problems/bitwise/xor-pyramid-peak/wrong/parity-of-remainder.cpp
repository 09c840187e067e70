// Tests the parity of a coefficient that was computed modulo 10^9 + 7.
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    rt::Mod1000000007 paths = 1;
    int peak = a[0];
    for (int i = 1; i < n; ++i) {
        paths = paths * (n - i) / i;
        if (paths.value() % 2 == 1) peak ^= a[i];
    }
    cout << peak << '\n';
}
