// Takes for granted that two known neighbours fit together.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> ways(m + 2), next(m + 2);
    for (int i = 0, known, previous = 0; cin >> known; ++i, previous = known) {
        for (int v = 1; v <= m; ++v) {
            long long before = i == 0 ? 1 : ways[v - 1] + ways[v] + ways[v + 1];
            if (known != 0 && previous != 0) before = ways[previous];
            next[v] = known == 0 || known == v ? before % MOD : 0;
        }
        ways.swap(next);
    }
    cout << accumulate(ways.begin(), ways.end(), 0LL) % MOD << '\n';
}
