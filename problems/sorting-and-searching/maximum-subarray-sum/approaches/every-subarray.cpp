// Extends a running sum from every start. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long best = x[0];
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int last = first; last < n; ++last) best = max(best, sum += x[last]);
    }
    cout << best << '\n';
}
