// Coin Combinations II: count the purses for every sum, adding one kind of coin at a time. O(n x).
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> ways(x + 1);
    ways[0] = 1;
    while (n--) {
        int coin;
        cin >> coin;
        for (int sum = coin; sum <= x; ++sum) {
            const int total = ways[sum] + ways[sum - coin];
            ways[sum] = total >= MOD ? total - MOD : total;
        }
    }
    cout << ways[x] << '\n';
}
