// Takes a coin that equals the first unpaid sum for a gap, unless it is 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> coins(n);
    for (int& value : coins) cin >> value;
    sort(coins.begin(), coins.end());
    long long reach = 0;
    for (const int coin : coins) {
        if (coin > max(reach, 1LL)) break;
        reach += coin;
    }
    cout << reach + 1 << '\n';
}
