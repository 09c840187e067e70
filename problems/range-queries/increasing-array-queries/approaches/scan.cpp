// Too slow: walks along each range. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int a, b; cin >> a >> b;) {
        long long neighbour = 0, moves = 0;
        for (int i = a; i <= b; ++i) {
            neighbour = max(neighbour, x[i]);
            moves += neighbour - x[i];
        }
        cout << moves << '\n';
    }
}
