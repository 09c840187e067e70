// Brute force: tries every set of positions.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 14);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int good = 0;
    for (int chosen = 1; chosen < 1 << n; ++chosen) {
        bool repeats = false;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j) repeats |= (chosen >> i & chosen >> j & 1) && x[i] == x[j];
        }
        good += !repeats;
    }
    cout << good << '\n';
}
