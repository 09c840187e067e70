// Hashes a subtree by adding its children's hashes and mixing the bits of the sum. O(n).
#include <bits/stdc++.h>
using namespace std;

using Shape = uint64_t;
const Shape kSeed = chrono::steady_clock::now().time_since_epoch().count();

Shape shape_of(const vector<vector<int>>& tree, int v, int parent) {
    Shape sum = kSeed;
    for (const int child : tree[v]) {
        if (child != parent) sum += shape_of(tree, child, v);
    }
    sum = (sum ^ (sum >> 30)) * 0xbf58476d1ce4e5b9;
    sum = (sum ^ (sum >> 27)) * 0x94d049bb133111eb;
    return sum ^ (sum >> 31);
}

Shape read_shape(int n) {
    vector<vector<int>> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    return shape_of(tree, 1, 0);
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const Shape first = read_shape(n), second = read_shape(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
