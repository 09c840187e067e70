// Compares only how many vertices there are of each depth and degree.
#include <bits/stdc++.h>
using namespace std;

map<pair<int, size_t>, int> read_counts(int n) {
    vector<vector<int>> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    map<pair<int, size_t>, int> counts;
    const auto descend = [&](const auto& self, int v, int parent, int depth) -> void {
        ++counts[{depth, tree[v].size()}];
        for (const int child : tree[v]) {
            if (child != parent) self(self, child, v, depth + 1);
        }
    };
    descend(descend, 1, 0, 0);
    return counts;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const auto first = read_counts(n), second = read_counts(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
