// Too slow: hops from each visible building to the next taller one. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> h(n + 1), taller(n + 1);
    for (int i = 1; i <= n; ++i) cin >> h[i];
    for (int i = n; i >= 1; --i) {
        taller[i] = i + 1;
        while (taller[i] <= n && h[taller[i]] <= h[i]) taller[i] = taller[taller[i]];
    }
    for (int a, b; cin >> a >> b;) {
        int seen = 0;
        for (; a <= b; a = taller[a]) ++seen;
        cout << seen << '\n';
    }
}
