// Counts the rows whose shortest period is q. Each q of them are one necklace.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, long long>> periods;  // and the number of rows of each
    long long necklaces = 0;
    for (int q = 1; q <= n; ++q) {
        if (n % q != 0) continue;
        long long rows = power(m, q);
        for (const auto& [shorter, taken] : periods) {
            if (q % shorter == 0) rows = (rows - taken + kMod) % kMod;
        }
        periods.emplace_back(q, rows);
        necklaces = (necklaces + rows * power(q, kMod - 2)) % kMod;
    }
    cout << necklaces << '\n';
}
