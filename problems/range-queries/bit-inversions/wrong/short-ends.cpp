// Never lets a prefix or a suffix grow past the cut.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Runs {
    struct Value {
        int length, prefix, suffix, longest;
        char first, last;
    };
    static Value identity() { return {}; }
    static Value combine(const Value& a, const Value& b) {
        if (a.length == 0) return b;
        if (b.length == 0) return a;
        const bool joined = a.last == b.first;
        const int crossing = joined ? a.suffix + b.prefix : 0;
        return {a.length + b.length,
                a.prefix,
                b.suffix,
                max({a.longest, b.longest, crossing}),
                a.first,
                b.last};
    }
};

Runs::Value leaf(char bit) { return {1, 1, 1, 1, bit, bit}; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string bits;
    int m;
    cin >> bits >> m;
    vector<Runs::Value> leaves;
    for (const char bit : bits) leaves.push_back(leaf(bit));
    rt::SegmentTree<Runs> tree(leaves);
    while (m--) {
        int x;
        cin >> x;
        bits[--x] ^= 1;
        tree.set(x, leaf(bits[x]));
        cout << tree.all().longest << ' ';
    }
    cout << '\n';
}
