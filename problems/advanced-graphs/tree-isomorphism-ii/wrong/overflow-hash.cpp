// Hashes the bracket strings at the centre, smaller subtrees first, as polynomials modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

using Shape = tuple<int, uint64_t, uint64_t>;  // the length, the hash, and kBase to the length
constexpr uint64_t kBase = 1'000'003;

Shape shape_of(vector<Shape>& children) {
    sort(children.begin(), children.end());
    int length = 2;
    uint64_t value = '(', power = kBase * kBase;
    for (const auto& [its_length, its_value, its_power] : children) {
        length += its_length;
        value = value * its_power + its_value;
        power *= its_power;
    }
    return {length, value * kBase + ')', power};
}

// The shapes that hang from the one or two central vertices.
multiset<Shape> read_description(int n) {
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
    vector<vector<Shape>> children(n + 1);
    for (int remaining = n; remaining > 2;) {
        for (const int leaf : exchange(leaves, {})) {
            const int parent = neighbours[leaf];
            children[parent].push_back(shape_of(children[leaf]));
            neighbours[parent] ^= leaf;
            if (--degree[parent] == 1) leaves.push_back(parent);
            --remaining;
        }
    }
    multiset<Shape> description;
    for (const int centre : leaves) description.insert(shape_of(children[centre]));
    return description;
}

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const auto first = read_description(n), second = read_description(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
