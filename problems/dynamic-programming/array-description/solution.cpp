// Array Description: count the legal prefixes by their last value. O(n m).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<long long> ways(m + 2), next(m + 2);  // the values 0 and m + 1 keep a count of 0
    for (int i = 0; i < n; ++i) {
        int known;
        cin >> known;
        for (int v = 1; v <= m; ++v) {
            const long long before = i == 0 ? 1 : ways[v - 1] + ways[v] + ways[v + 1];
            next[v] = known == 0 || known == v ? before % MOD : 0;
        }
        ways.swap(next);
    }
    cout << accumulate(ways.begin(), ways.end(), 0LL) % MOD << '\n';
}
