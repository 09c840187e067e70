// Makes each journey in full. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> t(n + 1), seen_from(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    for (int start = 1; start <= n; ++start) {
        int steps = 0;
        for (int x = start; seen_from[x] != start; x = t[x]) seen_from[x] = start, ++steps;
        cout << steps << (start < n ? ' ' : '\n');
    }
}
