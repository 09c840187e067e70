// Brute force: tries every number of coins of every kind, and counts the orders of each such purse.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> coins;

long long pay(size_t kind, int left, int used, long long orders) {
    if (kind == coins.size()) return left == 0 ? orders : 0;
    long long total = 0;
    for (int copies = 1; left >= 0; ++copies, left -= coins[kind]) {
        total += pay(kind + 1, left, used, orders);
        orders = orders * ++used / copies;
    }
    return total;
}

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(x > 40);
    coins.resize(n);
    for (int& coin : coins) cin >> coin;
    cout << pay(0, x, 0, 1) % 1'000'000'007 << '\n';
}
