// Extends a running sum from every start. O(n b).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long best = LLONG_MIN;
    for (int first = 0; first < n; ++first) {
        long long sum = 0;
        for (int length = 1; length <= min(b, n - first); ++length) {
            sum += x[first + length - 1];
            if (length >= a) best = max(best, sum);
        }
    }
    cout << best << '\n';
}
