// Lets only the value that enters challenge the old mode.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    map<int, int> copies;
    int mode = x[0];
    for (int i = 0; i < n; ++i) {
        ++copies[x[i]];
        if (i >= k) --copies[x[i - k]];
        if (pair(copies[x[i]], -x[i]) > pair(copies[mode], -mode)) mode = x[i];
        if (i >= k - 1) cout << mode << " \n"[i == n - 1];
    }
}
