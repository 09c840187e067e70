// Looks at every pair, for the inversions and for the increasing subsequence. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> p(n);
    for (int& value : p) cin >> value, --value;
    long long inversions = 0;
    vector<int> longest(n, 1);  // of the increasing subsequences that end here
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            if (p[j] > p[i]) {
                ++inversions;
            } else {
                longest[i] = max(longest[i], longest[j] + 1);
            }
        }
    }
    int to_front = n, swaps = 0;
    for (int i = n - 1; i >= 0; --i) to_front -= p[i] == to_front - 1;
    for (int i = 0; i < n; ++i) {
        for (; p[i] != i; ++swaps) swap(p[i], p[p[i]]);
    }
    cout << inversions << ' ' << swaps << ' ' << n - ranges::max(longest) << ' ' << to_front
         << '\n';
}
