// Counts each different value once.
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
    for (const int value : x) copies[value] = 1;
    const vector<int> within = rt::subset_sums(copies), around = rt::superset_sums(copies);
    for (const int value : x) {
        cout << within[value] << ' ' << around[value] << ' ' << n - within[kAll ^ value] << '\n';
    }
}
