// Keeps the pending amounts in 32 bits, although the sums have 64.
#include <bits/stdc++.h>
using namespace std;

struct Change {
    bool clears = false;  // sets the values to zero before adding
    int amount = 0;
};

struct Node {
    long long sum = 0;
    Change pending;  // already in sum, and still owed to the children
};

vector<Node> tree;

void apply_change(Node& node, int length, Change change) {
    if (change.clears) node = {0, {true, 0}};
    node.sum += 1LL * change.amount * length;
    node.pending.amount += change.amount;
}

// Node v covers the positions low to high.
long long build(int v, int low, int high) {
    if (low == high) {
        cin >> tree[v].sum;
    } else {
        const int middle = (low + high) / 2;
        tree[v].sum = build(2 * v, low, middle);
        tree[v].sum += build(2 * v + 1, middle + 1, high);
    }
    return tree[v].sum;
}

// Changes the positions a to b below node v, and returns their new sum.
long long walk(int v, int low, int high, int a, int b, Change change) {
    if (a <= low && high <= b) {
        apply_change(tree[v], high - low + 1, change);
        return tree[v].sum;
    }
    const int middle = (low + high) / 2;
    apply_change(tree[2 * v], middle - low + 1, tree[v].pending);
    apply_change(tree[2 * v + 1], high - middle, tree[v].pending);
    long long sum = 0;
    if (a <= middle) sum += walk(2 * v, low, middle, a, b, change);
    if (b > middle) sum += walk(2 * v + 1, middle + 1, high, a, b, change);
    tree[v] = {tree[2 * v].sum + tree[2 * v + 1].sum, {}};
    return sum;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    tree.resize(4 << __lg(n));
    build(1, 1, n);
    while (q--) {
        int type, a, b, x = 0;
        cin >> type >> a >> b;
        if (type != 3) cin >> x;
        const long long sum = walk(1, 1, n, a, b, {type == 2, x});
        if (type == 3) cout << sum << '\n';
    }
}
