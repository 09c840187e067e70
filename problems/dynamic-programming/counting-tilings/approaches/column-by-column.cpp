// Dominoes may enter a column in one set of rows and leave it in another if the rows that remain
// come in neighbouring pairs. Lists those pairs of sets once. O(4^n + m 2.42^n).
#include <bits/stdc++.h>
using namespace std;

bool pairs_up(int rows) {
    while (rows > 0 && rows % 4 != 1) rows /= rows % 2 == 0 ? 2 : 4;
    return rows == 0;
}

int main() {
    int n, m;
    cin >> n >> m;
    const int all = (1 << n) - 1;
    vector<vector<int>> entries(all + 1);
    for (int out = 0; out <= all; ++out) {
        for (int in = 0; in <= all; ++in) {
            if ((in & out) == 0 && pairs_up(all ^ in ^ out)) entries[out].push_back(in);
        }
    }
    vector<long long> ways(all + 1);
    ways[0] = 1;
    while (m--) {
        vector<long long> next(all + 1);
        for (int out = 0; out <= all; ++out) {
            for (const int in : entries[out]) next[out] += ways[in];
            next[out] %= 1'000'000'007;
        }
        ways.swap(next);
    }
    cout << ways[0] << '\n';
}
