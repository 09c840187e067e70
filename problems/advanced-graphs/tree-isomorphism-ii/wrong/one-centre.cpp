// Roots each tree at the central vertex that it finds first.
#include <bits/stdc++.h>
using namespace std;

map<vector<int>, int> shapes;

int shape_of(vector<int>& children) {
    sort(children.begin(), children.end());
    return shapes.try_emplace(std::move(children), shapes.size()).first->second;
}

// The shapes that hang from the one or two central vertices.
multiset<int> read_description(int n) {
    vector<int> degree(n + 1), neighbours(n + 1), leaves;  // the XOR of the remaining neighbours
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        ++degree[a], neighbours[a] ^= b;
        ++degree[b], neighbours[b] ^= a;
    }
    for (int v = 1; v <= n; ++v) {
        if (degree[v] == 1) leaves.push_back(v);
    }
    vector<vector<int>> children(n + 1);
    for (int remaining = n; remaining > 2;) {
        for (const int leaf : exchange(leaves, {})) {
            const int parent = neighbours[leaf];
            children[parent].push_back(shape_of(children[leaf]));
            neighbours[parent] ^= leaf;
            if (--degree[parent] == 1) leaves.push_back(parent);
            --remaining;
        }
    }
    if (leaves.size() == 2) children[leaves[0]].push_back(shape_of(children[leaves[1]]));
    return {shape_of(children[leaves[0]])};
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    while (tests--) {
        int n;
        cin >> n;
        const auto first = read_description(n), second = read_description(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
