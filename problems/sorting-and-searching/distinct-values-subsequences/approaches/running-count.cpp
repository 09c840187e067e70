// In sorted order, each element extends every good subsequence of the smaller values, and also
// stands alone. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    int total = 0, of_smaller = 0;
    for (int i = 0; i < n; ++i) {
        if (i > 0 && x[i] != x[i - 1]) of_smaller = total;
        total = (total + of_smaller + 1) % 1'000'000'007;
    }
    cout << total << '\n';
}
