// Hashes the bracket string, with smaller subtrees first, as a polynomial modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

using Shape = tuple<int, uint64_t, uint64_t>;  // the length, the hash, and kBase to the length
constexpr uint64_t kBase = 1'000'003;

Shape shape_of(const vector<vector<int>>& tree, int v, int parent) {
    multiset<Shape> children;
    for (const int child : tree[v]) {
        if (child != parent) children.insert(shape_of(tree, child, v));
    }
    int length = 2;
    uint64_t value = '(', power = kBase * kBase;
    for (const auto& [its_length, its_value, its_power] : children) {
        length += its_length;
        value = value * its_power + its_value;
        power *= its_power;
    }
    return {length, value * kBase + ')', power};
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
