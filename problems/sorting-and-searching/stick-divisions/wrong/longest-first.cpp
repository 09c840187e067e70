// Cuts the pieces off one at a time, the longest first.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int x, n;
    cin >> x >> n;
    vector<int> d(n);
    for (int& length : d) cin >> length;
    sort(d.rbegin(), d.rend());
    long long cost = 0;
    for (int i = 0; i + 1 < n; ++i) {
        cost += x;
        x -= d[i];
    }
    cout << cost << '\n';
}
