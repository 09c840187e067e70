// Money Sums: a bit for each amount; a coin adds a shifted copy of the set. O(n * total / 64).
#include <bits/stdc++.h>
using namespace std;

const int MOST = 100'000;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    bitset<MOST + 1> payable;
    payable[0] = true;
    while (n--) {
        int coin;
        cin >> coin;
        payable |= payable << coin;
    }
    cout << payable.count() - 1 << '\n';
    for (int amount = 1; amount <= MOST; ++amount) {
        if (payable[amount]) cout << amount << ' ';
    }
    cout << '\n';
}
