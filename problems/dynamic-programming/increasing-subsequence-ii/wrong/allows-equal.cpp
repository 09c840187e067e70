// Takes equal values from left to right, so that one extends another.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> order;
    for (int i = 0, value; cin >> value; ++i) order.emplace_back(value, i);
    sort(order.begin(), order.end());
    rt::Fenwick<long long> ending(n);
    for (const auto& [value, i] : order) ending.add(i, (1 + ending.prefix(i)) % 1'000'000'007);
    cout << ending.prefix(n) % 1'000'000'007 << '\n';
}
