// Adds the values one by one, and keeps the k smallest sums for each subset size. O(n m k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<long long>> sums(m + 1);
    sums[0] = {0};
    vector<long long> with, merged;
    for (int i = 1; i <= n; ++i) {
        int x;
        cin >> x;
        for (int j = min(i, m); j >= 1; --j) {
            with = sums[j - 1];
            for (long long& sum : with) sum += x;
            merged.clear();
            merge(sums[j].begin(), sums[j].end(), with.begin(), with.end(), back_inserter(merged));
            sums[j].assign(merged.begin(), merged.begin() + min<int>(k, merged.size()));
        }
    }
    for (const long long sum : sums[m]) cout << sum << ' ';
    cout << '\n';
}
