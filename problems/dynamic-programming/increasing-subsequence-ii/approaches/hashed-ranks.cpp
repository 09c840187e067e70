// A Fenwick tree over the ranks of the values, which a hash table holds. O(n^2) when they collide.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    unordered_map<int, int> rank;
    for (int i = 0; i < n; ++i) rank[sorted[i]] = i;
    rt::Fenwick<long long> ending(n);
    for (const int value : x) {
        const long long count = (1 + ending.prefix(rank[value])) % 1'000'000'007;
        ending.add(rank[value], count);
    }
    cout << ending.prefix(n) % 1'000'000'007 << '\n';
}
