// Coin Combinations I: count the sequences for every sum by their last coin. O(n x).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n), ways(x + 1);
    for (int& coin : coins) cin >> coin;
    ways[0] = 1;
    for (int sum = 1; sum <= x; ++sum) {
        long long total = 0;
        for (const int coin : coins) {
            if (coin <= sum) total += ways[sum - coin];
        }
        ways[sum] = total % MOD;
    }
    cout << ways[x] << '\n';
}
