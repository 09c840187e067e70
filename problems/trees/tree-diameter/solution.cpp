// Tree Diameter: at each vertex, join the two longest paths that lead down from it. O(n).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> tree;
int diameter = 0;

int height(int v, int parent) {
    int longest = 0;
    for (const int child : tree[v]) {
        if (child == parent) continue;
        const int branch = height(child, v) + 1;
        diameter = max(diameter, longest + branch);
        longest = max(longest, branch);
    }
    return longest;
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
    height(1, 0);
    cout << diameter << '\n';
}
