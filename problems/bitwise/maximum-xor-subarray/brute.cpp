// Brute force: extends a subarray from every start. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int best = 0;
    for (int start = 0; start < n; ++start) {
        int total = 0;
        for (int i = start; i < n; ++i) best = max(best, total ^= x[i]);
    }
    cout << best << '\n';
}
