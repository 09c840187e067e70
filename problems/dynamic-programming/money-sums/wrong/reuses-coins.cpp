// Goes through the amounts upwards, which lets it spend a coin again and again.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    const int total = accumulate(coins.begin(), coins.end(), 0);
    vector<int> payable(total + 1);
    payable[0] = 1;
    for (const int coin : coins) {
        for (int amount = coin; amount <= total; ++amount)
            payable[amount] |= payable[amount - coin];
    }
    cout << count(payable.begin() + 1, payable.end(), 1) << '\n';
    for (int amount = 1; amount <= total; ++amount) {
        if (payable[amount]) cout << amount << ' ';
    }
}
