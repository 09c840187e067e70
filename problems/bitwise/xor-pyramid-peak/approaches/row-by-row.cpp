// Builds each row in place. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto& value : a) cin >> value;
    while (--n) {
        for (int i = 0; i < n; ++i) a[i] ^= a[i + 1];
    }
    cout << a[0] << '\n';
}
