// Brute force: lists every purse, with its coins in the order of their values.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int purses(const vector<int>& coins, int left, int previous) {
    int count = left == 0;
    for (const int coin : coins) {
        if (previous <= coin && coin <= left) count += purses(coins, left - coin, coin);
    }
    return count;
}

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(x > 40);
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;
    cout << purses(coins, x, 0) << '\n';
}
