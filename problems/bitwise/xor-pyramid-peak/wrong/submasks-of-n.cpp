// Takes the coefficients from row n of Pascal's triangle.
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
        if ((i & n) == i) peak ^= a[i];
    }
    cout << peak << '\n';
}
