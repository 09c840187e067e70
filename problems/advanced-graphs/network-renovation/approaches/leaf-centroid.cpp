// Finds a vertex with at most half of the leaves in each branch, and keeps joining leaves of the
// two fullest branches. O(n log n).
#include <bits/stdc++.h>
using namespace std;

vector<int> tree[100'001];
int total, centre;

// The first vertex to be finished with more than half of the leaves below it is the centre.
int count_leaves(int v, int parent) {
    int leaves = tree[v].size() == 1;
    for (const int child : tree[v]) {
        if (child != parent) leaves += count_leaves(child, v);
    }
    if (centre == 0 && 2 * leaves > total) centre = v;
    return leaves;
}

void collect(int v, int parent, vector<int>& leaves) {
    if (tree[v].size() == 1) leaves.push_back(v);
    for (const int child : tree[v]) {
        if (child != parent) collect(child, v, leaves);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int a, b; cin >> a >> b;) {
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    int root = 0;
    for (int v = 1; v <= n; ++v) {
        total += tree[v].size() == 1;
        if (tree[v].size() > 1) root = v;
    }
    count_leaves(root, 0);
    vector<vector<int>> leaves(n + 1);
    priority_queue<pair<size_t, int>> branches;
    for (const int branch : tree[centre]) {
        collect(branch, centre, leaves[branch]);
        branches.emplace(leaves[branch].size(), branch);
    }
    cout << (total + 1) / 2 << '\n';
    for (; total >= 2; total -= 2) {
        const int one = branches.top().second;
        branches.pop();
        const int other = branches.top().second;
        branches.pop();
        cout << leaves[one].back() << ' ' << leaves[other].back() << '\n';
        for (const int branch : {one, other}) {
            leaves[branch].pop_back();
            branches.emplace(leaves[branch].size(), branch);
        }
    }
    if (total == 1) cout << leaves[branches.top().second].back() << ' ' << centre << '\n';
}
