// Brute force: counts the ones of every substring. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string bits;
    cin >> bits;
    const int n = bits.size();
    toolkit::give_up_if(n > 5000);
    vector<int> found(n + 1);
    for (int first = 0; first < n; ++first) {
        for (int last = first, ones = 0; last < n; ++last) {
            ones += bits[last] == '1';
            ++found[ones];
        }
    }
    for (int k = 0; k <= n; ++k) cout << found[k] << " \n"[k == n];
}
