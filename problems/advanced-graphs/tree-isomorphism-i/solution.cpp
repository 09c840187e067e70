// Tree Isomorphism I: numbers each shape by the sorted numbers of its children. O(n log n).
#include <bits/stdc++.h>
using namespace std;

map<vector<int>, int> shapes;

int shape_of(const vector<vector<int>>& tree, int v, int parent) {
    vector<int> children;
    for (const int child : tree[v]) {
        if (child != parent) children.push_back(shape_of(tree, child, v));
    }
    sort(children.begin(), children.end());
    return shapes.try_emplace(std::move(children), shapes.size()).first->second;
}

int read_shape(int n) {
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
    while (tests--) {
        int n;
        cin >> n;
        const int first = read_shape(n), second = read_shape(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
