// Counts the ways to reach each difference between a first and a second set, and halves at the end.
// The differences d and -d have the same count. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    const int total = n * (n + 1) / 2;
    vector<int> ways(total + n + 1), next = ways;
    ways[0] = 1;
    for (int number = 1, placed = 1; number <= n; placed += ++number) {
        for (int gap = 0; gap <= min(placed, total - placed); ++gap)
            next[gap] = (ways[abs(gap - number)] + ways[gap + number]) % MOD;
        ways.swap(next);
    }
    cout << ways[0] * 500'000'004LL % MOD << '\n';
}
