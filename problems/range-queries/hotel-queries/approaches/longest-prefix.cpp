// Asks the library's tree for the longest prefix of hotels that are all too small. O(n + m log n).
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Most {
    using Value = int;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return max(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> h(n);
    for (int& rooms : h) cin >> rooms;
    rt::SegmentTree<Most> tree(h);
    for (int rooms; cin >> rooms;) {
        const int passed = tree.max_right(0, [&](int most) { return most < rooms; });
        if (passed < n) tree.set(passed, tree.get(passed) - rooms);
        cout << (passed < n ? passed + 1 : 0) << ' ';
    }
    cout << '\n';
}
