// Finds the previous copies with a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    unordered_map<int, int> after_last;
    long long subarrays = 0;
    for (int start = 0, i = 0; i < n; ++i) {
        start = max(start, after_last[x[i]]);
        after_last[x[i]] = i + 1;
        subarrays += i - start + 1;
    }
    cout << subarrays << '\n';
}
