// Brute force: puts each subarray into a set.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 100);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int subarrays = 0;
    for (int first = 0; first < n; ++first) {
        set<int> values;
        for (int last = first; last < n; ++last) {
            values.insert(x[last]);
            subarrays += static_cast<int>(values.size()) <= k;
        }
    }
    cout << subarrays << '\n';
}
