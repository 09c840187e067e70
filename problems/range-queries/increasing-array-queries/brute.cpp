// Brute force: raises each element of a range to its left neighbour's new value. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 2'000'000);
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
