// A sweep with a Fenwick tree for the lower left quadrant, on four mirror images of the map.
#include <bits/stdc++.h>
using namespace std;

const int kSide = 1'000'000, kFar = 10 * kSide;

struct Site {
    int x, y, id;  // the free sites have the ids from n on
};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Site> sites(n + m);
    for (int i = 0; i < n + m; ++i) {
        cin >> sites[i].x >> sites[i].y;
        sites[i].id = i;
    }
    sort(sites.begin(), sites.end(), [](Site a, Site b) { return a.x < b.x; });
    vector<int> nearest(m, kFar);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        vector<int> tree(kSide + 1, -kFar);  // a Fenwick tree over y, of the largest x + y
        for (const auto [x, y, id] : sites) {
            if (id < n) {
                for (int i = y; i <= kSide; i += i & -i) tree[i] = max(tree[i], x + y);
            } else {
                for (int i = y; i > 0; i &= i - 1)
                    nearest[id - n] = min(nearest[id - n], x + y - tree[i]);
            }
        }
        for (Site& site : sites) site.y = kSide + 1 - site.y;
        if (quadrant == 1) {
            for (Site& site : sites) site.x = -site.x;
            reverse(sites.begin(), sites.end());
        }
    }
    for (const int distance : nearest) cout << distance << ' ';
    cout << '\n';
}
