// Goes on to the parent even if levelling the depths has already joined the two.
#include <bits/stdc++.h>

#include "ancestors.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> boss(n + 1, 1), depth(n + 1);
    for (int v = 2; v <= n; ++v) {
        cin >> boss[v];
        depth[v] = depth[boss[v]] + 1;
    }
    const rt::Ancestors up(boss, 1 << 18);
    for (int a, b; cin >> a >> b;) {
        if (depth[a] < depth[b]) swap(a, b);
        a = up.kth(a, depth[a] - depth[b]);
        for (int jump = 1 << 17; jump > 0; jump /= 2) {
            if (up.kth(a, jump) == up.kth(b, jump)) continue;
            a = up.kth(a, jump);
            b = up.kth(b, jump);
        }
        cout << boss[a] << '\n';
    }
}
