// Brute force: counts the inversions of every possible array.
#include <bits/stdc++.h>

#include "brute.hpp"

#include "exact_decimals.hpp"
using namespace std;

vector<int> r, x;
long long arrays, total;

void fill_from(size_t j, int inversions) {
    if (j == r.size()) {
        ++arrays;
        total += inversions;
        return;
    }
    for (x[j] = 1; x[j] <= r[j]; ++x[j]) {
        int larger = 0;
        for (size_t i = 0; i < j; ++i) larger += x[i] > x[j];
        fill_from(j + 1, inversions + larger);
    }
}

int main() {
    int n;
    cin >> n;
    r.resize(n);
    x.resize(n);
    for (int& range : r) cin >> range;
    toolkit::give_up_if(accumulate(r.begin(), r.end(), 1.0, multiplies<>()) > 2e6);
    fill_from(0, 0);
    cout << toolkit::six_decimals(total, arrays) << '\n';
}
