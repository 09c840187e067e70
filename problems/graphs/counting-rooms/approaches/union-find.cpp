// Each floor square starts as a room, and each merge of neighbours takes one away. Nearly O(n m).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, rooms = 0;
    cin >> n >> m;
    string squares;
    for (string line; cin >> line;) squares += line;
    rt::UnionFind sets(n * m);
    for (int at = 0; at < n * m; ++at) {
        if (squares[at] == '#') continue;
        ++rooms;
        if (at % m > 0 && squares[at - 1] == '.') rooms -= sets.unite(at, at - 1);
        if (at >= m && squares[at - m] == '.') rooms -= sets.unite(at, at - m);
    }
    cout << rooms << '\n';
}
