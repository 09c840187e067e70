// A pairing has (n / 2)! orders, divided for each pair by the number of pairs that it spans, itself
// included. Sums those fractions over all pairings, by the partner of the last letter. O(n^3).
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<Mod> inverse(n + 1);
    for (int i = 1; i <= n; ++i) inverse[i] = Mod(i).inverse();
    vector<vector<Mod>> sum(n + 1, vector<Mod>(n + 1));  // by start and length
    for (auto& row : sum) row[0] = 1;
    for (int length = 2; length <= n; length += 2) {
        for (int start = 0, end = length; end <= n; ++start, ++end) {
            for (int span = 2; span <= length; span += 2) {
                if (s[end - span] != s[end - 1]) continue;
                sum[start][length] +=
                    sum[start][length - span] * sum[end - span + 1][span - 2] * inverse[span / 2];
            }
        }
    }
    Mod total = sum[0][n];
    for (int i = 1; i <= n / 2; ++i) total *= i;
    cout << total.value() << '\n';
}
