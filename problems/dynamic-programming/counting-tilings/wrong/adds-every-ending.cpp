// Also counts the tilings whose dominoes stick out on the right.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> ways(1 << n);
    ways[0] = 1;
    for (int cell = 0; cell < n * m; ++cell) {
        const int row = cell % n;
        vector<long long> next(1 << n);
        for (int profile = 0; profile < 1 << n; ++profile) {
            const long long count = ways[profile] % 1'000'000'007;
            next[profile ^ 1 << row] += count;
            if (row + 1 < n && (profile >> row & 3) == 0) next[profile | 2 << row] += count;
        }
        ways.swap(next);
    }
    cout << accumulate(ways.begin(), ways.end(), 0LL) % 1'000'000'007 << '\n';
}
