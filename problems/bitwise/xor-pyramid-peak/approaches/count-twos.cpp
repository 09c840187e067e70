// Tracks the factors 2 in C(n - 1, i) = C(n - 1, i - 1) (n - i) / i. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int peak = a[0], twos = 0;
    for (int i = 1; i < n; ++i) {
        twos += __builtin_ctz(n - i) - __builtin_ctz(i);
        if (twos == 0) peak ^= a[i];
    }
    cout << peak << '\n';
}
