// Pairs the leaves from both ends of the list. A middle leaf is joined to the first.
#include <bits/stdc++.h>
using namespace std;

vector<int> tree[100'001], leaves;

void collect(int v, int parent) {
    if (tree[v].size() == 1) leaves.push_back(v);
    for (const int child : tree[v]) {
        if (child != parent) collect(child, v);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    collect(1, 0);
    const int half = leaves.size() / 2, k = leaves.size() - half;
    cout << k << '\n';
    for (int i = 0; i < k; ++i)
        cout << leaves[i] << ' ' << (i < half ? leaves.rbegin()[i] : leaves[0]) << '\n';
}
