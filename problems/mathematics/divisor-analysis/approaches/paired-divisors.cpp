// Each prime has the exponent k * count / 2 in the product, as d pairs with N / d. The geometric
// series is summed by halving, with no division. O(n log p).
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mint = rt::Mod1000000007;
constexpr long long kTwoPeriods = 2 * 1'000'000'006LL;

// 1 + x + ... + x^(terms - 1).
Mint series(Mint x, long long terms) {
    if (terms == 0) return 0;
    const Mint even = (1 + x) * series(x * x, terms / 2);
    return terms % 2 == 1 ? 1 + x * even : even;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<long long, long long>> factors(n);
    Mint count = 1, sum = 1, product = 1;
    long long wide_count = 1;
    for (auto& [x, k] : factors) {
        cin >> x >> k;
        count *= k + 1;
        wide_count = wide_count * (k + 1) % kTwoPeriods;
        sum *= series(x, k + 1);
    }
    for (const auto& [x, k] : factors) product *= Mint(x).pow(k * wide_count % kTwoPeriods / 2);
    cout << count.value() << ' ' << sum.value() << ' ' << product.value() << '\n';
}
