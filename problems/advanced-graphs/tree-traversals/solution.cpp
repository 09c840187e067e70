// Tree Traversals: the next label of the preorder splits a range of the inorder. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> preorder(n), place(n + 1);
    for (int& label : preorder) cin >> label;
    for (int i = 0; i < n; ++i) {
        int label;
        cin >> label;
        place[label] = i;
    }
    int used = 0;
    const auto print_subtree = [&](const auto& self, int from, int to) -> void {
        if (from == to) return;
        const int root = preorder[used++];
        self(self, from, place[root]);
        self(self, place[root] + 1, to);
        cout << root << ' ';
    };
    print_subtree(print_subtree, 0, n);
    cout << '\n';
}
