// Saves time by taking one remainder for each sum, but adds in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> coins(n), ways(x + 1);
    for (int& coin : coins) cin >> coin;
    ways[0] = 1;
    for (int sum = 1; sum <= x; ++sum) {
        int total = 0;
        for (const int coin : coins) {
            if (coin <= sum) total += ways[sum - coin];
        }
        ways[sum] = total % 1'000'000'007;
    }
    cout << ways[x] << '\n';
}
