// Counts in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    map<int, int> after_last;
    int subarrays = 0;
    for (int start = 0, i = 0; i < n; ++i) {
        start = max(start, exchange(after_last[x[i]], i + 1));
        subarrays += i - start + 1;
    }
    cout << subarrays << '\n';
}
