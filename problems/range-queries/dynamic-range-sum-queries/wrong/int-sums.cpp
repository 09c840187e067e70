// Keeps the sums in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> tree(n + 1);  // tree[i] sums the (i & -i) values that end at i
    const auto add = [&](int i, int amount) {
        for (; i <= n; i += i & -i) tree[i] += amount;
    };
    const auto prefix = [&](int i) {
        int sum = 0;
        for (; i > 0; i -= i & -i) sum += tree[i];
        return sum;
    };
    vector<int> x(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        add(i, x[i]);
    }
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            add(a, b - x[a]);
            x[a] = b;
        } else {
            cout << prefix(b) - prefix(a - 1) << '\n';
        }
    }
}
