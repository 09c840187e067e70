// Counts in 64 bits, and takes the remainder only at the end.
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> teleporters(n + 1);
    for (int a, b; cin >> a >> b;) teleporters[a].push_back(b);
    vector<unsigned long long> ways(n + 1);
    ways[1] = 1;
    for (const int level : rt::peel_sources(teleporters)) {
        for (const int to : teleporters[level]) ways[to] += ways[level];
    }
    cout << ways[n] % 1'000'000'007 << '\n';
}
