// Selection sort on a splay tree whose node v holds the number v. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Node {
    int child[2], parent, size;
    bool flipped;  // the subtree is still to be reversed
};
Node tree[200'001];  // node 0 is the empty tree

void attach(int v, int side, int child) {
    tree[v].child[side] = child;
    tree[child].parent = v;
    tree[v].size = tree[tree[v].child[0]].size + 1 + tree[tree[v].child[1]].size;
}

void push(int v) {
    if (!exchange(tree[v].flipped, false)) return;
    swap(tree[v].child[0], tree[v].child[1]);
    for (const int child : tree[v].child) tree[child].flipped ^= true;
}

int side_of(int v) { return tree[tree[v].parent].child[1] == v; }

// Lifts v above its parent.
void lift(int v) {
    const int parent = tree[v].parent, above = tree[parent].parent, side = side_of(v);
    if (above) tree[above].child[side_of(parent)] = v;
    tree[v].parent = above;
    attach(parent, side, tree[v].child[!side]);
    attach(v, !side, parent);
}

// Makes v the root. Reversals that are pending higher up apply to the rotated subtree as well.
void splay(int v) {
    push(v);
    while (const int parent = tree[v].parent) {
        const int above = tree[parent].parent;
        for (const int node : {above, parent, v}) push(node);
        if (above) lift(side_of(v) == side_of(parent) ? parent : v);
        lift(v);
    }
}

// Reads `count` numbers into a balanced tree, and returns its root.
int read_tree(int count) {
    if (count == 0) return 0;
    const int left = read_tree(count / 2);
    int v;
    cin >> v;
    attach(v, 0, left);
    attach(v, 1, read_tree((count - 1) / 2));
    return v;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    read_tree(n);
    cout << n << '\n';
    for (int v = 1; v <= n; ++v) {
        splay(v);
        const auto [left, right] = tree[v].child;
        cout << v << ' ' << v + tree[left].size << '\n';
        tree[left].parent = tree[right].parent = 0;
        if (left == 0) continue;
        tree[left].flipped ^= true;
        int last = left;
        for (push(last); tree[last].child[1]; push(last)) last = tree[last].child[1];
        splay(last);
        attach(last, 1, right);
    }
}
