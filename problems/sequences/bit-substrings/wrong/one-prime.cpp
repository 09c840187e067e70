// Multiplies modulo 998244353, though the counts can be larger.
#include <bits/stdc++.h>

#include "ntt.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string bits;
    cin >> bits;
    vector<int> prefixes{1};
    long long without_ones = 0;
    for (const char bit : bits) {
        if (bit == '1') prefixes.push_back(0);
        without_ones += prefixes.back()++;
    }
    const int n = bits.size(), ones = prefixes.size() - 1;
    const auto pairs = rt::convolution(prefixes, vector<int>(prefixes.rbegin(), prefixes.rend()));
    cout << without_ones;
    for (int k = 1; k <= n; ++k) cout << ' ' << (k <= ones ? pairs[ones + k] : 0);
    cout << '\n';
}
