// One table of the nonempty subsets by their sum of x - a, which grows in both directions. O(n^2 X)
// for values up to X.
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n, a;
    cin >> n >> a;
    const int zero = 500 * n;
    vector<Mod> ways(2 * zero + 1);
    int low = zero, high = zero;
    while (n--) {
        int x;
        cin >> x;
        const int d = x - a;
        if (d >= 0) {
            for (int s = high; s >= low; --s) ways[s + d] += ways[s];
            high += d;
        } else {
            for (int s = low; s <= high; ++s) ways[s + d] += ways[s];
            low += d;
        }
        ways[zero + d] += 1;
    }
    cout << ways[zero].value() << '\n';
}
