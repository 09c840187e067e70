// Prints the size of a map that still holds the values that have left.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    map<int, int> copies;
    for (int i = 0; i < n; ++i) {
        ++copies[x[i]];
        if (i >= k) --copies[x[i - k]];
        if (i >= k - 1) cout << copies.size() << " \n"[i == n - 1];
    }
}
