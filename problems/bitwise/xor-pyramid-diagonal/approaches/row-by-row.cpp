// Builds each row in place, and prints its first value. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto& value : a) cin >> value;
    while (n--) {
        cout << a[0] << " \n"[n == 0];
        for (int i = 0; i < n; ++i) a[i] ^= a[i + 1];
    }
}
