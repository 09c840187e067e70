// Brute force: adds up every subarray. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 5000);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int matches = 0;
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int last = first; last < n; ++last) matches += (sum += a[last]) == x;
    }
    cout << matches << '\n';
}
