// Always takes the largest coin that fits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, used = 0;
    cin >> n >> x;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    sort(coins.rbegin(), coins.rend());
    for (const int coin : coins) {
        used += x / coin;
        x %= coin;
    }
    cout << (x == 0 ? used : -1) << '\n';
}
