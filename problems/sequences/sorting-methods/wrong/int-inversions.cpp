// Counts the inversions in 32 bits.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> p(n);
    for (int& value : p) cin >> value, --value;

    unsigned inversions = 0;
    rt::Fenwick<int> seen(n);
    for (const int value : p) {
        inversions += seen.sum(value, n);
        seen.add(value, 1);
    }

    int cycles = 0;
    vector<bool> visited(n);
    for (int start = 0; start < n; ++start) {
        cycles += !visited[start];
        for (int i = start; !visited[i]; i = p[i]) visited[i] = true;
    }

    vector<int> tails(n, n);  // the least end of an increasing subsequence of each length, or n
    for (const int value : p) *lower_bound(tails.begin(), tails.end(), value) = value;
    const auto moves = count(tails.begin(), tails.end(), n);

    int to_front = n;
    for (int i = n - 1; i >= 0; --i) to_front -= p[i] == to_front - 1;

    cout << inversions << ' ' << n - cycles << ' ' << moves << ' ' << to_front << '\n';
}
