// Assumes that a longest path passes through vertex 1.
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> tree;

int branch(int v, int parent) {
    int longest = 0;
    for (const int child : tree[v]) {
        if (child != parent) longest = max(longest, branch(child, v));
    }
    return longest + 1;
}

int main() {
    int n;
    cin >> n;
    tree.resize(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    vector<int> lengths{0, 0};
    for (const int child : tree[1]) lengths.push_back(branch(child, 1));
    sort(lengths.rbegin(), lengths.rend());
    cout << lengths[0] + lengths[1] << '\n';
}
