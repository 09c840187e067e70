// Subordinates: a depth-first search adds up the subtrees of each vertex's children. O(n).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> children;
vector<int> below;

void count_below(int v) {
    for (const int child : children[v]) {
        count_below(child);
        below[v] += below[child] + 1;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    children.resize(n + 1);
    below.resize(n + 1);
    for (int v = 2; v <= n; ++v) {
        int boss;
        cin >> boss;
        children[boss].push_back(v);
    }
    count_below(1);
    for (int v = 1; v <= n; ++v) cout << below[v] << (v < n ? ' ' : '\n');
}
