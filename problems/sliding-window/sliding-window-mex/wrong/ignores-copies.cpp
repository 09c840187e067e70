// Calls a value missing as soon as any of its copies leaves.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> missing;
    for (int value = 0; value <= k; ++value) missing.insert(value);
    for (int i = 0; i < n; ++i) {
        if (i >= k) missing.insert(x[i - k]);
        missing.erase(x[i]);
        if (i >= k - 1) cout << *missing.begin() << " \n"[i == n - 1];
    }
}
