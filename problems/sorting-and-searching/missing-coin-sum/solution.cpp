// Missing Coin Sum: add the coins in increasing order until one leaves a gap. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> coins(n);
    for (int& value : coins) cin >> value;
    sort(coins.begin(), coins.end());
    long long reach = 0;  // the coins so far pay every sum up to this
    for (const int coin : coins) {
        if (coin > reach + 1) break;
        reach += coin;
    }
    cout << reach + 1 << '\n';
}
