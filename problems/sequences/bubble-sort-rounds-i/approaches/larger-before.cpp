// Counts the larger elements before each one with a Fenwick tree. O(n log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, rounds = 0;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    rt::Fenwick<int> seen(n);
    for (const int value : x) {
        const int rank = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
        rounds = max(rounds, seen.sum(rank + 1, n));
        seen.add(rank, 1);
    }
    cout << rounds << '\n';
}
