// Selection sort that moves every number and keeps a table of the positions. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n + 1), position(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        position[x[i]] = i;
    }
    cout << n << '\n';
    for (int v = 1; v <= n; ++v) {
        const int last = position[v];
        cout << v << ' ' << last << '\n';
        reverse(x.begin() + v, x.begin() + last + 1);
        for (int i = v; i <= last; ++i) position[x[i]] = i;
    }
}
