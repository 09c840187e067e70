// Counts x_1 + ... + x_n = k with x_s < s. Forcing x_s >= s for a set of indices uses up their sum,
// and stars and bars share out the rest. O(n k).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n, k;
    cin >> n >> k;
    vector<Mod> sets(k + 1);  // by their sum; those of odd size count as -1
    sets[0] = 1;
    for (int s = 1; s <= n; ++s) {
        for (int sum = min(k, s * (s + 1) / 2); sum >= s; --sum) sets[sum] -= sets[sum - s];
    }
    const rt::Binomial<Mod> table(n + k);
    Mod total = 0;
    for (int sum = 0; sum <= k; ++sum) total += sets[sum] * table.choose(k - sum + n - 1, n - 1);
    cout << total.value() << '\n';
}
