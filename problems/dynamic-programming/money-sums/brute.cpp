// Brute force: adds up every set of coins.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 16);
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    set<int> amounts;
    for (int used = 1; used < 1 << n; ++used) {
        int amount = 0;
        for (int i = 0; i < n; ++i) amount += (used >> i & 1) * coins[i];
        amounts.insert(amount);
    }
    cout << amounts.size() << '\n';
    for (const int amount : amounts) cout << amount << ' ';
    cout << '\n';
}
