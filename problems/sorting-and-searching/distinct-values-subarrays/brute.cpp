// Brute force: puts each subarray into a set.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 100);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int subarrays = 0;
    for (int first = 0; first < n; ++first) {
        set<int> values;
        for (int last = first; last < n; ++last) {
            values.insert(x[last]);
            subarrays += static_cast<int>(values.size()) == last - first + 1;
        }
    }
    cout << subarrays << '\n';
}
