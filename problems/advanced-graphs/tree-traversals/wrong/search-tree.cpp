// Rebuilds the tree from the preorder alone, as if smaller labels went to the left.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> preorder(n);
    for (int& label : preorder) cin >> label;
    int used = 0;
    const auto print_below = [&](const auto& self, int bound) -> void {
        if (used == n || preorder[used] > bound) return;
        const int root = preorder[used++];
        self(self, root);
        self(self, bound);
        cout << root << ' ';
    };
    print_below(print_below, n);
    cout << '\n';
}
