// Applies both formulas to every building, on whichever side it is.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Least {
    using Value = int;
    static Value identity() { return INT_MAX; }
    static Value combine(Value left, Value right) { return min(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    rt::SegmentTree<Least> from_left(n), from_right(n);
    const auto read_price = [&](int i) {
        int price;
        cin >> price;
        from_left.set(i, price - i);
        from_right.set(i, price + i);
    };
    for (int i = 0; i < n; ++i) read_price(i);
    while (q--) {
        int type, k;
        cin >> type >> k;
        --k;
        if (type == 1) {
            read_price(k);
        } else {
            cout << min(from_left.all() + k, from_right.all() - k) << '\n';
        }
    }
}
