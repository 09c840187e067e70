// Finding a Centroid: the lowest vertex whose subtree holds more than half of the tree. O(n).
#include <bits/stdc++.h>
using namespace std;

int n, centroid = 0;
vector<vector<int>> tree;

int subtree_size(int v, int parent) {
    int total = 1;
    for (const int child : tree[v]) {
        if (child != parent) total += subtree_size(child, v);
    }
    if (centroid == 0 && 2 * total > n) centroid = v;
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    tree.resize(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    subtree_size(1, 0);
    cout << centroid << '\n';
}
