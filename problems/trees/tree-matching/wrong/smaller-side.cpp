// Every edge joins an even depth to an odd one; assumes that the rarer kind can all be matched.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    int n, odd = 0;
    cin >> n;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    for (const int depth : tour.depth) odd += depth % 2;
    cout << min(odd, n - odd) << '\n';
}
