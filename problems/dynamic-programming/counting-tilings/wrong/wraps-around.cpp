// Takes the next cell in its order for the one below, even at the bottom of a column.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> ways(2 << n);  // bit i is the cell i places ahead
    ways[0] = 1;
    for (int cell = 0; cell < n * m; ++cell) {
        vector<long long> next(2 << n);
        for (int ahead = 0; ahead < 1 << n; ++ahead) {
            const long long count = ways[ahead] % 1'000'000'007;
            next[(ahead % 2 == 1 ? ahead : ahead | 1 << n) / 2] += count;
            if (ahead % 4 == 0) next[ahead / 2 + 1] += count;
        }
        ways.swap(next);
    }
    cout << ways[0] % 1'000'000'007 << '\n';
}
