// Brute force: adds up every subarray. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    long long divisible = 0;
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int last = first; last < n; ++last) divisible += (sum += a[last]) % n == 0;
    }
    cout << divisible << '\n';
}
