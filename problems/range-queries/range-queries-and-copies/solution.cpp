// Range Queries and Copies: a persistent segment tree, so a copy only shares a root.
// O(n + q log n).
#include <bits/stdc++.h>
using namespace std;

struct Node {
    long long sum;
    int left, right;
};

vector<Node> nodes;

int make_node(long long sum, int left = 0, int right = 0) {
    nodes.push_back({sum, left, right});
    return nodes.size() - 1;
}

int join(int left, int right) { return make_node(nodes[left].sum + nodes[right].sum, left, right); }

// Each of these works on a node that covers the positions low to high.
int build(int low, int high) {
    if (low == high) {
        int t;
        cin >> t;
        return make_node(t);
    }
    const int middle = (low + high) / 2;
    const int left = build(low, middle);
    return join(left, build(middle + 1, high));
}

int assign(int v, int low, int high, int a, int x) {
    if (low == high) return make_node(x);
    const int middle = (low + high) / 2, left = nodes[v].left, right = nodes[v].right;
    if (a <= middle) return join(assign(left, low, middle, a, x), right);
    return join(left, assign(right, middle + 1, high, a, x));
}

long long sum(int v, int low, int high, int a, int b) {
    if (b < low || high < a) return 0;
    if (a <= low && high <= b) return nodes[v].sum;
    const int middle = (low + high) / 2;
    return sum(nodes[v].left, low, middle, a, b) + sum(nodes[v].right, middle + 1, high, a, b);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    nodes.reserve(2 * n + 19 * q);
    vector<int> roots{build(1, n)};
    while (q--) {
        int type, k, a, b;
        cin >> type >> k;
        const int root = roots[k - 1];
        if (type == 3) {
            roots.push_back(root);
            continue;
        }
        cin >> a >> b;
        if (type == 1) {
            roots[k - 1] = assign(root, 1, n, a, b);
        } else {
            cout << sum(root, 1, n, a, b) << '\n';
        }
    }
}
