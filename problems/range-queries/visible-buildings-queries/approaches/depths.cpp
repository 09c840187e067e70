// Links each building to the next taller one. The links from a lead to the range's first tallest
// building, so the answer follows from two depths. O(n log n + q).
#include <bits/stdc++.h>

#include "sparse_table.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<pair<int, int>> keys(n);  // minus the height, and the index
    for (int i = 0, h; i < n && cin >> h; ++i) keys[i] = {-h, i};
    vector<int> taller(n), depth(n + 1);
    for (int i = n - 1; i >= 0; --i) {
        int next = i + 1;
        while (next < n && keys[next] > keys[i]) next = taller[next];
        taller[i] = next;
        depth[i] = depth[next] + 1;
    }
    const rt::SparseTable<pair<int, int>> table(keys);
    for (int a, b; cin >> a >> b;) {
        cout << depth[a - 1] - depth[table.query(a - 1, b).second] + 1 << '\n';
    }
}
