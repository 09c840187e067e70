// The ordinary knapsack, with one pass over the sums for each group. O(n^2).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::UnionFind groups(n);
    for (int a, b; m-- && cin >> a >> b;) groups.unite(a - 1, b - 1);
    vector<bool> possible(n + 1);
    possible[0] = true;
    for (int child = 0; child < n; ++child) {
        if (groups.find(child) != child) continue;
        const int size = groups.size_of(child);
        for (int sum = n; sum >= size; --sum) possible[sum] = possible[sum] || possible[sum - size];
    }
    for (int sum = 1; sum <= n; ++sum) cout << possible[sum];
    cout << '\n';
}
