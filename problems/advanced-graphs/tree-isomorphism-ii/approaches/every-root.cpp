// Roots the first tree at vertex 1, and the second at every vertex in turn. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

using Tree = vector<vector<int>>;

Tree read_tree(int n) {
    Tree tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    return tree;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const Tree first = read_tree(n), second = read_tree(n);
        map<multiset<int>, int> shapes;
        const auto shape_of = [&](const auto& self, const Tree& tree, int v, int parent) -> int {
            multiset<int> children;
            for (const int child : tree[v]) {
                if (child != parent) children.insert(self(self, tree, child, v));
            }
            return shapes.try_emplace(std::move(children), shapes.size()).first->second;
        };
        const int wanted = shape_of(shape_of, first, 1, 0);
        int root = 1;
        while (root <= n && shape_of(shape_of, second, root, 0) != wanted) ++root;
        cout << (root <= n ? "YES\n" : "NO\n");
    }
}
