// Brute force: tests every set of cuts.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 17);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int ways = 0;
    for (int starts = 1; starts < 1 << n; starts += 2) {
        bool allowed = true;
        for (int i = 0, first = 0; i < n; ++i) {
            if (starts >> i & 1) first = i;
            allowed = allowed && count(x.begin() + first, x.begin() + i, x[i]) == 0;
        }
        ways += allowed;
    }
    cout << ways << '\n';
}
