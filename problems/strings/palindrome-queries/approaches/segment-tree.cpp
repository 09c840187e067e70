// Each node of a segment tree holds the hash of its letters in both directions. O(n + m log n).
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "segment_tree.hpp"
#include "string_hash.hpp"
using namespace std;

struct BothWays {
    using Value = pair<rt::StringHash, rt::StringHash>;
    static Value identity() { return {}; }
    static Value of(char letter) { return {rt::StringHash(letter), rt::StringHash(letter)}; }
    static Value combine(const Value& left, const Value& right) {
        return {left.first + right.first, right.second + left.second};
    }
};

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    int n, m;
    in >> n >> m;
    vector<BothWays::Value> leaves(n);
    for (auto& leaf : leaves) leaf = BothWays::of(in.read<char>());
    rt::SegmentTree<BothWays> tree(leaves);
    while (m--) {
        const int type = in.read(), a = in.read() - 1;
        if (type == 1) {
            tree.set(a, BothWays::of(in.read<char>()));
        } else {
            const auto [forward, backward] = tree.query(a, in.read());
            out.line(forward == backward ? "YES" : "NO");
        }
    }
}
