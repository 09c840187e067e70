// Sliding Window Mex: keep the numbers up to k that the window lacks in an ordered set. O(n log k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> copies(k + 1);
    set<int> missing;
    for (int value = 0; value <= k; ++value) missing.insert(missing.end(), value);
    for (int i = 0; i < n; ++i) {
        if (x[i] < k && copies[x[i]]++ == 0) missing.erase(x[i]);
        if (i >= k && x[i - k] < k && --copies[x[i - k]] == 0) missing.insert(x[i - k]);
        if (i >= k - 1) cout << *missing.begin() << " \n"[i == n - 1];
    }
}
