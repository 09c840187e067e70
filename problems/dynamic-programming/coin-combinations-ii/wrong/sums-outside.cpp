// Loops over the sums on the outside, and so counts every order of the coins.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n), ways(x + 1);
    for (int& coin : coins) cin >> coin;
    ways[0] = 1;
    for (int sum = 1; sum <= x; ++sum) {
        for (const int coin : coins) {
            if (coin <= sum) ways[sum] = (ways[sum] + ways[sum - coin]) % 1'000'000'007;
        }
    }
    cout << ways[x] << '\n';
}
