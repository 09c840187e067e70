// Keeps only one group of each size.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::UnionFind groups(n);
    for (int a, b; m-- && cin >> a >> b;) groups.unite(a - 1, b - 1);
    set<int> sizes;
    for (int child = 0; child < n; ++child) sizes.insert(groups.size_of(child));
    bitset<100'001> possible = 1;
    for (const int size : sizes) possible |= possible << size;
    for (int sum = 1; sum <= n; ++sum) cout << possible[sum];
    cout << '\n';
}
