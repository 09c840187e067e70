// Brute force: tries every subset. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 18);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> xors;
    for (int subset = 0; subset < 1 << n; ++subset) {
        int total = 0;
        for (int i = 0; i < n; ++i) total ^= (subset >> i & 1) * x[i];
        xors.push_back(total);
    }
    cout << *max_element(xors.begin(), xors.end()) << '\n';
}
