// Erases a value when any of its copies leaves.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> window;
    for (int i = 0; i < n; ++i) {
        if (i >= k) window.erase(x[i - k]);
        window.insert(x[i]);
        if (i >= k - 1) cout << window.size() << " \n"[i == n - 1];
    }
}
