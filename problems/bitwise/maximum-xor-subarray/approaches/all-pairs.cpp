// Tries every pair of prefixes. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> prefixes = {0};
    for (const int value : x) prefixes.push_back(prefixes.back() ^ value);
    int best = 0;
    for (int j = 1; j <= n; ++j) {
        for (int i = 0; i < j; ++i) best = max(best, prefixes[i] ^ prefixes[j]);
    }
    cout << best << '\n';
}
