// Keeps the lcm as a list of factors, and adds what each new length has beyond them. The cycles
// are the sets of a union-find. There are O(sqrt n) different lengths, so O(n) gcds.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    rt::UnionFind cycles(n);
    for (int i = 0, to; i < n && cin >> to; ++i) cycles.unite(i, to - 1);
    set<int> lengths;
    for (int i = 0; i < n; ++i) lengths.insert(cycles.size_of(i));
    vector<int> factors;
    long long rounds = 1;
    for (int length : lengths) {
        for (const int factor : factors) length /= gcd(length, factor);
        factors.push_back(length);
        rounds = rounds * length % 1'000'000'007;
    }
    cout << rounds << '\n';
}
