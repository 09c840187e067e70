// Adds three remainders in 32 bits.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> ways(m + 2), next(m + 2);
    for (int i = 0, known; cin >> known; ++i) {
        for (int v = 1; v <= m; ++v) {
            const int before = i == 0 ? 1 : ways[v - 1] + ways[v] + ways[v + 1];
            next[v] = known == 0 || known == v ? before % MOD : 0;
        }
        ways.swap(next);
    }
    cout << accumulate(ways.begin(), ways.end(), 0LL) % MOD << '\n';
}
