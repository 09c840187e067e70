// Extends a running sum from every start. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    long long divisible = 0;
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int last = first; last < n; ++last) divisible += (sum += a[last]) % n == 0;
    }
    cout << divisible << '\n';
}
