// Subtracts the prefixes as if they were sums.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> prefix(n + 1);
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        prefix[i] = prefix[i - 1] ^ x;
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << abs(prefix[b] - prefix[a - 1]) << '\n';
    }
}
