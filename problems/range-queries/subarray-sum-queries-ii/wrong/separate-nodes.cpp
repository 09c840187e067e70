// Takes the best subarray of each covering node, and never joins two nodes.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Subarrays {
    struct Value {
        long long sum, prefix, suffix, best;
    };
    static Value identity() { return {}; }
    static Value combine(const Value& left, const Value& right) {
        return {left.sum + right.sum, max(left.prefix, left.sum + right.prefix),
                max(right.suffix, left.suffix + right.sum),
                max({left.best, right.best, left.suffix + right.prefix})};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Subarrays::Value> leaves(n);
    for (auto& leaf : leaves) {
        int x;
        cin >> x;
        const int best = max(x, 0);
        leaf = {x, best, best, best};
    }
    const rt::SegmentTree<Subarrays> tree(leaves);
    while (q--) {
        int a, b;
        cin >> a >> b;
        long long best = 0;
        for (int begin = a - 1, length; begin < b; begin += length) {
            length = 1 << __lg(b - begin);
            while (begin % length != 0) length /= 2;
            best = max(best, tree.query(begin, begin + length).best);
        }
        cout << best << '\n';
    }
}
