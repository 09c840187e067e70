// Looks through the whole inorder for each root. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> preorder(n), inorder(n);
    for (int& label : preorder) cin >> label;
    for (int& label : inorder) cin >> label;
    int used = 0;
    const auto print_subtree = [&](const auto& self, int from, int to) -> void {
        if (from == to) return;
        const int root = preorder[used++];
        int middle = 0;
        for (int i = 0; i < n; ++i) {
            if (inorder[i] == root) middle = i;
        }
        self(self, from, middle);
        self(self, middle + 1, to);
        cout << root << ' ';
    };
    print_subtree(print_subtree, 0, n);
    cout << '\n';
}
