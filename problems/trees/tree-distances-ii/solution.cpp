// Tree Distances II: find the sum for the root, then move the root along each edge. O(n).
#include <bits/stdc++.h>
using namespace std;

int n;
vector<vector<int>> tree;
vector<int> subtree_size;
vector<long long> total;

void measure(int v, int parent, int depth) {
    total[1] += depth;
    for (const int child : tree[v]) {
        if (child == parent) continue;
        measure(child, v, depth + 1);
        subtree_size[v] += subtree_size[child];
    }
}

void reroot(int v, int parent) {
    for (const int child : tree[v]) {
        if (child == parent) continue;
        total[child] = total[v] + n - 2 * subtree_size[child];
        reroot(child, v);
    }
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
    subtree_size.assign(n + 1, 1);
    total.resize(n + 1);
    measure(1, 0, 0);
    reroot(1, 0);
    for (int v = 1; v <= n; ++v) cout << total[v] << (v < n ? ' ' : '\n');
}
