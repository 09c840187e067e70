// With h = n / 2 rounded up for one colour and down for the other, j bishops on that colour have
// the sum over i of C(h, i) S(n - i, n - j) placements, where S counts set partitions. O(n^2).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n, k;
    cin >> n >> k;
    const rt::Binomial<Mod> table(n);
    vector<vector<Mod>> stirling(n + 1, vector<Mod>(n + 1));
    stirling[0][0] = 1;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= i; ++j)
            stirling[i][j] = stirling[i - 1][j - 1] + stirling[i - 1][j] * j;
    }
    const auto colour = [&](int half, int bishops) {
        Mod sum = 0;
        for (int i = 0; i <= half; ++i) sum += table.choose(half, i) * stirling[n - i][n - bishops];
        return sum;
    };
    Mod total = 0;
    for (int j = max(0, k - n); j <= min(k, n); ++j)
        total += colour(n / 2, j) * colour((n + 1) / 2, k - j);
    cout << total.value() << '\n';
}
