// Sums from the lightest coin up, instead of from the heaviest down.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Prefixes {
    struct Value {
        int sum, lowest, highest;  // the extremes are over all prefixes, the empty one included
    };
    static Value identity() { return {}; }
    static Value combine(Value a, Value b) {
        return {a.sum + b.sum, min(a.lowest, a.sum + b.lowest), max(a.highest, a.sum + b.highest)};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    rt::SegmentTree<Prefixes> tree(n);
    while (n--) {
        int coin, side;
        cin >> coin >> side;
        const int sign = side == 1 ? 1 : -1;
        tree.set(coin - 1, {sign, min(sign, 0), max(sign, 0)});
        const auto lead = tree.all();
        cout << (lead.lowest == 0 ? '>' : lead.highest == 0 ? '<' : '?') << '\n';
    }
}
