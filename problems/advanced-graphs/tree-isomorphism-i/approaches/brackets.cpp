// Writes each subtree as a string of brackets, with the children's strings sorted. O(n^2).
#include <bits/stdc++.h>
using namespace std;

using Shape = string;

Shape shape_of(const vector<vector<int>>& tree, int v, int parent) {
    multiset<Shape> children;
    for (const int child : tree[v]) {
        if (child != parent) children.insert(shape_of(tree, child, v));
    }
    Shape text = "(";
    for (const Shape& child : children) copy(child.begin(), child.end(), back_inserter(text));
    return text + ')';
}

Shape read_shape(int n) {
    vector<vector<int>> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    return shape_of(tree, 1, 0);
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const Shape first = read_shape(n), second = read_shape(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
