// Brute force: adds up every subarray. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long best = x[0];
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int last = first; last < n; ++last) best = max(best, sum += x[last]);
    }
    cout << best << '\n';
}
