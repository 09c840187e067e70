// Multiplies the string by its reverse, exactly, modulo a prime. O(n log n).
#include <bits/stdc++.h>

#include "ntt.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> bits(n);
    for (int i = 0; i < n; ++i) bits[i] = s[i] == '1';
    const vector<int> pairs = rt::convolution(bits, vector<int>(bits.rbegin(), bits.rend()));
    for (int d = 1; d < n; ++d) cout << pairs[n - 1 + d] << ' ';
    cout << '\n';
}
