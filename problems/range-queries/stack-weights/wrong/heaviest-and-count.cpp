// Trusts a stack that has the heaviest coin and at least as many coins as the other.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    array<int, 3> coins{}, heaviest{};
    while (n--) {
        int coin, side;
        cin >> coin >> side;
        ++coins[side];
        heaviest[side] = max(heaviest[side], coin);
        const int top = heaviest[1] > heaviest[2] ? 1 : 2;
        cout << (coins[top] >= coins[3 - top] ? "><"[top - 1] : '?') << '\n';
    }
}
