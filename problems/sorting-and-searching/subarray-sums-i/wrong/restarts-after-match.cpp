// Empties the window after a match, and so misses overlapping ones.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    int matches = 0;
    for (int first = 0, last = 0, sum = 0; last < n; ++last) {
        sum += a[last];
        while (sum > x) sum -= a[first++];
        if (sum < x) continue;
        ++matches;
        first = last + 1;
        sum = 0;
    }
    cout << matches << '\n';
}
