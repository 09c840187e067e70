// Adds finished entries, which counts a subset once for each order of dropping its bits.
#include <bits/stdc++.h>

#include "subset_transform.hpp"
using namespace std;

constexpr int kAll = (1 << 20) - 1;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> copies(kAll + 1);
    for (const int value : x) ++copies[value];
    const vector<int> around = rt::superset_sums(copies);
    vector<unsigned> within(copies.begin(), copies.end());
    for (int mask = 0; mask <= kAll; ++mask) {
        for (int rest = mask; rest > 0; rest &= rest - 1)
            within[mask] += within[mask ^ (rest & -rest)];
    }
    for (const int value : x) {
        cout << within[value] << ' ' << around[value] << ' ' << n - within[kAll ^ value] << '\n';
    }
}
