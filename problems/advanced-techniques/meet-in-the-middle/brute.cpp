// Brute force: adds up every subset. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 20);
    vector<int> t(n);
    for (int& value : t) cin >> value;
    int ways = 0;
    for (int subset = 0; subset < 1 << n; ++subset) {
        long long sum = 0;
        for (int i = 0; i < n; ++i) sum += (subset >> i & 1) * t[i];
        ways += sum == x;
    }
    cout << ways << '\n';
}
