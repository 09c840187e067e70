// For k = 0, counts each pair of prefixes in both orders, and each prefix with itself.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string bits;
    cin >> bits;
    vector<long long> prefixes{1};
    for (const char bit : bits) {
        if (bit == '1') prefixes.push_back(0);
        ++prefixes.back();
    }
    const int n = bits.size();
    for (int k = 0; k <= n; ++k) {
        long long pairs = 0;
        for (size_t i = k; i < prefixes.size(); ++i) pairs += prefixes[i - k] * prefixes[i];
        cout << pairs << " \n"[k == n];
    }
}
