// Counts up from 0 in each window. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> copies(k + 1);
    for (int i = 0; i < n; ++i) {
        if (x[i] < k) ++copies[x[i]];
        if (i >= k && x[i - k] < k) --copies[x[i - k]];
        if (i < k - 1) continue;
        int mex = 0;
        while (copies[mex] > 0) ++mex;
        cout << mex << " \n"[i == n - 1];
    }
}
