// Takes a height of 0 to mean that there is no plank.
#include <bits/stdc++.h>

#include "li_chao_tree.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::LiChaoTree tree(0, m + 1);
    while (n--) {
        long long x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        const long long slope = (y2 - y1) / (x2 - x1);
        tree.add_segment(x1, x2 + 1, -slope, slope * x1 - y1);
    }
    for (int x = 0; x <= m; ++x) {
        const long long height = -tree.minimum(x).value_or(0);
        cout << (height > 0 ? height : -1) << " \n"[x == m];
    }
}
