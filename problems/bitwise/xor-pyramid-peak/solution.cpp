// Xor Pyramid Peak: value i reaches the top C(n - 1, i) times, which is odd for the submasks of n -
// 1. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int peak = 0;
    for (int i = 0; i < n; ++i) {
        if ((i & (n - 1)) == i) peak ^= a[i];
    }
    cout << peak << '\n';
}
