// The exact product of the counts of prefixes and their reverse. O(n log n).
#include <bits/stdc++.h>

#include "convolution_any.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string bits;
    cin >> bits;
    vector<long long> prefixes{1};  // by their number of ones
    for (const char bit : bits) {
        if (bit == '1') prefixes.push_back(0);
        ++prefixes.back();
    }
    const int n = bits.size(), ones = prefixes.size() - 1;
    const vector<long long> reversed(prefixes.rbegin(), prefixes.rend());
    const auto pairs = rt::convolution_exact(prefixes, reversed);
    cout << (pairs[ones] - (n + 1)) / 2;
    for (int k = 1; k <= n; ++k) cout << ' ' << (k <= ones ? pairs[ones + k] : 0);
    cout << '\n';
}
