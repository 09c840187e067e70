// Hashes each tree from its one or two centroids. O(n).
#include <bits/stdc++.h>
using namespace std;

using Tree = vector<vector<int>>;
const uint64_t kSeed = chrono::steady_clock::now().time_since_epoch().count();

Tree read_tree(int n) {
    Tree tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    return tree;
}

uint64_t hash_of(const Tree& tree, int v, int parent) {
    uint64_t sum = kSeed;
    for (const int child : tree[v]) {
        if (child != parent) sum += hash_of(tree, child, v);
    }
    sum = (sum ^ (sum >> 30)) * 0xbf58476d1ce4e5b9;
    sum = (sum ^ (sum >> 27)) * 0x94d049bb133111eb;
    return sum ^ (sum >> 31);
}

set<uint64_t> centroid_hashes(const Tree& tree, int n) {
    set<uint64_t> hashes;
    const auto measure = [&](const auto& self, int v, int parent) -> int {
        int total = 1, largest = 0;
        for (const int child : tree[v]) {
            if (child == parent) continue;
            const int below = self(self, child, v);
            total += below;
            largest = max(largest, below);
        }
        if (2 * max(largest, n - total) <= n) hashes.insert(hash_of(tree, v, 0));
        return total;
    };
    measure(measure, 1, 0);
    return hashes;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const Tree first = read_tree(n), second = read_tree(n);
        cout << (centroid_hashes(first, n) == centroid_hashes(second, n) ? "YES\n" : "NO\n");
    }
}
