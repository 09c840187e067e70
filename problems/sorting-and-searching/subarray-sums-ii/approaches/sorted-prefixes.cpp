// Sorts the pairs (prefix sum, length). The partners of each are then a block, which only moves
// right. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<pair<long long, int>> prefixes{{0, 0}};
    for (int i = 0; i < n; ++i) prefixes.emplace_back(prefixes.back().first + a[i], i + 1);
    sort(prefixes.begin(), prefixes.end());
    long long matches = 0;
    int first = 0, end = 0;
    for (const auto& [sum, length] : prefixes) {
        while (first <= n && prefixes[first].first < sum - x) ++first;
        while (end <= n && prefixes[end] < pair{sum - x, length}) ++end;
        matches += end - first;
    }
    cout << matches << '\n';
}
