// Keeps the total in 32 bits. The unsigned sum stands for the usual outcome of that overflow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> coins(n);
    for (int& value : coins) cin >> value;
    sort(coins.begin(), coins.end());
    int missing = 1;
    for (const int coin : coins) {
        if (coin > missing) break;
        missing += static_cast<unsigned>(coin);
    }
    cout << missing << '\n';
}
