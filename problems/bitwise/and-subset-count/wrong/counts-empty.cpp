// Counts the empty subset too.
#include <bits/stdc++.h>

#include "subset_transform.hpp"
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int size = 1;
    while (size <= n) size *= 2;
    vector<long long> counts(size), power(n + 1, 1);
    for (const int value : a) ++counts[value];
    for (int i = 1; i <= n; ++i) power[i] = 2 * power[i - 1] % kModulus;
    counts = rt::superset_sums(counts);
    for (long long& entry : counts) entry = power[entry];
    counts = rt::undo_superset_sums(counts);
    for (int k = 0; k <= n; ++k)
        cout << (counts[k] % kModulus + kModulus) % kModulus << " \n"[k == n];
}
