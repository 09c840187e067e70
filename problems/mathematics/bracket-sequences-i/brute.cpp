// Brute force: tests every string of n brackets.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, balanced = 0;
    cin >> n;
    toolkit::give_up_if(n > 20);
    for (int opening = 0; opening < 1 << n; ++opening) {
        int unpaired = 0;
        for (int i = 0; i < n && unpaired >= 0; ++i) unpaired += opening >> i & 1 ? 1 : -1;
        balanced += unpaired == 0;
    }
    cout << balanced << '\n';
}
