// Keeps the sums in 32 bits.
#include <bits/stdc++.h>

#include "treap.hpp"
using namespace std;

struct Sum {
    using Value = unsigned;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return left + right; }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<unsigned> x(n);
    for (unsigned& value : x) cin >> value;
    rt::Treap<Sum> values(x);
    while (m--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            values.reverse(a - 1, b);
        } else {
            cout << values.query(a - 1, b) << '\n';
        }
    }
}
