// Moves the deeper vertex up, one edge at a time, until the two meet. O(n q).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    for (int a, b; cin >> a >> b;) {
        int length = 0;
        for (--a, --b; a != b; a = tour.parent[a], ++length) {
            if (tour.depth[a] < tour.depth[b]) swap(a, b);
        }
        cout << length << '\n';
    }
}
