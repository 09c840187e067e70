// Tree Matching: from the leaves up, take every edge whose ends are both free. O(n).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> tree;
int taken = 0;

// Returns whether v is still free once its subtree is done.
bool match(int v, int parent) {
    bool is_free = true;
    for (const int child : tree[v]) {
        if (child == parent) continue;
        const bool child_is_free = match(child, v);
        if (is_free && child_is_free) {
            is_free = false;
            ++taken;
        }
    }
    return is_free;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    tree.resize(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    match(1, 0);
    cout << taken << '\n';
}
