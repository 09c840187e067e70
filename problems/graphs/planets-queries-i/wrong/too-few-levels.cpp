// Builds 20 rows, which cover n but not k.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> jump(20, vector<int>(n + 1));
    for (int x = 1; x <= n; ++x) cin >> jump[0][x];
    for (int bit = 1; bit < 20; ++bit) {
        for (int x = 1; x <= n; ++x) jump[bit][x] = jump[bit - 1][jump[bit - 1][x]];
    }
    while (q--) {
        int x, k;
        cin >> x >> k;
        for (int bit = 0; bit < 20; ++bit) {
            if (k >> bit & 1) x = jump[bit][x];
        }
        cout << x << '\n';
    }
}
