// Brute force: searches the tree from a for b, and takes the largest value on the way back. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<vector<int>> tree;
vector<int> value;

// 0 if the goal does not lie this way.
int largest_to(int goal, int v, int from) {
    if (v == goal) return value[v];
    for (const int to : tree[v]) {
        if (to == from) continue;
        if (const int rest = largest_to(goal, to, v)) return max(rest, value[v]);
    }
    return 0;
}

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 3000 || q > 3000);
    value.resize(n + 1);
    for (int v = 1; v <= n; ++v) cin >> value[v];
    tree.resize(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            value[a] = b;
        } else {
            cout << largest_to(b, a, 0) << '\n';
        }
    }
}
