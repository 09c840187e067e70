// Bundles even the last two groups of a size, so that neither can be taken alone.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::UnionFind groups(n);
    for (int a, b; m-- && cin >> a >> b;) groups.unite(a - 1, b - 1);
    vector<int> copies(2 * n + 1);
    for (int child = 0; child < n; ++child)
        copies[groups.size_of(child)] += groups.find(child) == child;
    bitset<100'001> possible = 1;
    for (int size = 1; size <= n; ++size) {
        copies[size + size] += copies[size] / 2;
        if (copies[size] % 2 == 1) possible |= possible << size;
    }
    for (int sum = 1; sum <= n; ++sum) cout << possible[sum];
    cout << '\n';
}
