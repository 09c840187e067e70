// A recursive segment tree, in which node v covers the positions low to high. O((n + q) log n).
#include <bits/stdc++.h>
using namespace std;

int tree[1 << 19];

void assign(int v, int low, int high, int k, int value) {
    if (low == high) {
        tree[v] = value;
        return;
    }
    const int middle = (low + high) / 2;
    if (k <= middle) assign(2 * v, low, middle, k, value);
    if (k > middle) assign(2 * v + 1, middle + 1, high, k, value);
    tree[v] = min(tree[2 * v], tree[2 * v + 1]);
}

int least(int v, int low, int high, int a, int b) {
    if (b < low || high < a) return INT_MAX;
    if (a <= low && high <= b) return tree[v];
    const int middle = (low + high) / 2;
    return min(least(2 * v, low, middle, a, b), least(2 * v + 1, middle + 1, high, a, b));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    for (int k = 1, value; k <= n && cin >> value; ++k) assign(1, 1, n, k, value);
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) assign(1, 1, n, a, b);
        if (type == 2) cout << least(1, 1, n, a, b) << '\n';
    }
}
