// Finds each window's smallest prefix sum in a sparse table. O(n log n).
#include <bits/stdc++.h>

#include "sparse_table.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> prefix{0};
    for (const int value : x) prefix.push_back(prefix.back() + value);
    const rt::SparseTable<long long> lowest(prefix);
    long long best = LLONG_MIN;
    for (int end = a; end <= n; ++end)
        best = max(best, prefix[end] - lowest.query(max(0, end - b), end - a + 1));
    cout << best << '\n';
}
