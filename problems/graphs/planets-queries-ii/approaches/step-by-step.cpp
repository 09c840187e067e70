// Walks from a until it meets b or a planet repeats. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> t(n + 1), seen_in(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    for (int query = 1; query <= q; ++query) {
        int a, b, steps = 0;
        cin >> a >> b;
        for (; a != b && seen_in[a] != query; a = t[a]) seen_in[a] = query, ++steps;
        cout << (a == b ? steps : -1) << '\n';
    }
}
