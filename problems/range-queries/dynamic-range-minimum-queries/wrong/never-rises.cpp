// An update can lower the ancestors of its leaf, but never raise them.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    int leaves = 1;
    while (leaves < n) leaves *= 2;
    vector<int> tree(2 * leaves, INT_MAX);  // the children of v are 2v and 2v + 1
    for (int i = 0; i < n; ++i) cin >> tree[leaves + i];
    for (int v = leaves - 1; v > 0; --v) tree[v] = min(tree[2 * v], tree[2 * v + 1]);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        const int leaf = leaves + a - 1;
        if (type == 1) {
            tree[leaf] = b;
            for (int v = leaf / 2; v > 0; v /= 2) tree[v] = min(tree[v], b);
        } else {
            int least = INT_MAX;
            for (int l = leaf, r = leaves + b; l < r; l /= 2, r /= 2) {
                if (l % 2 == 1) least = min(least, tree[l++]);
                if (r % 2 == 1) least = min(least, tree[--r]);
            }
            cout << least << '\n';
        }
    }
}
