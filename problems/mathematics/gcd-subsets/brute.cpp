// Brute force: takes the gcd of every subset. O(2^n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    vector<int> gcds{0}, found(n + 1);
    for (int i = 0; i < n; ++i) {
        int value;
        cin >> value;
        for (int subset = 0; subset < 1 << i; ++subset) gcds.push_back(gcd(gcds[subset], value));
    }
    for (const int divisor : gcds) ++found[divisor];
    for (int k = 1; k <= n; ++k) cout << found[k] << " \n"[k == n];
}
