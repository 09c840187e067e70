// Dice Combinations: count the sequences for every sum by their last throw. O(n).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<int> ways(n + 1);
    ways[0] = 1;
    for (int sum = 1; sum <= n; ++sum) {
        long long total = 0;
        for (int last = 1; last <= min(6, sum); ++last) total += ways[sum - last];
        ways[sum] = total % MOD;
    }
    cout << ways[n] << '\n';
}
