// Keeps the counts in a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    unordered_map<int, int> copies;
    int different = 0;
    for (int i = 0; i < n; ++i) {
        if (copies[x[i]]++ == 0) ++different;
        if (i >= k && --copies[x[i - k]] == 0) --different;
        if (i >= k - 1) cout << different << " \n"[i == n - 1];
    }
}
