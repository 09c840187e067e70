// Brute force: tries every number of coins of every kind.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> coins;
int best = -1;

void pay(size_t kind, int left, int used) {
    if (left == 0 && (best == -1 || used < best)) best = used;
    if (left == 0 || kind == coins.size()) return;
    for (; left >= 0; left -= coins[kind]) pay(kind + 1, left, used++);
}

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(x > 40);
    coins.resize(n);
    for (int& coin : coins) cin >> coin;
    pay(0, x, 0);
    cout << best << '\n';
}
