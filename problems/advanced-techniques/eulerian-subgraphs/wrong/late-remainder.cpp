// Builds the power in 64 bits, and takes the remainder only at the end.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::UnionFind forest(n);
    unsigned long long ways = 1;
    for (int a, b; m-- && cin >> a >> b;) {
        if (!forest.unite(a - 1, b - 1)) ways *= 2;
    }
    cout << ways % 1'000'000'007 << '\n';
}
