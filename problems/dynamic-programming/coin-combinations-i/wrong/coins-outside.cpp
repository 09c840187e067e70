// Loops over the coins on the outside, and so ignores their order.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, coin;
    cin >> n >> x;
    vector<int> ways(x + 1);
    ways[0] = 1;
    while (cin >> coin) {
        for (int sum = coin; sum <= x; ++sum)
            ways[sum] = (ways[sum] + ways[sum - coin]) % 1'000'000'007;
    }
    cout << ways[x] << '\n';
}
