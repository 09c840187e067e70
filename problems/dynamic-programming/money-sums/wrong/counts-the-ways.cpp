// Counts the ways to pay each amount in 64 bits, and lists the amounts with a positive count.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, coin;
    cin >> n;
    vector<long long> ways(100'001);
    ways[0] = 1;
    while (cin >> coin) {
        for (int amount = 100'000; amount >= coin; --amount) ways[amount] += ways[amount - coin];
    }
    cout << count_if(ways.begin() + 1, ways.end(), [](long long w) { return w > 0; }) << '\n';
    for (int amount = 1; amount <= 100'000; ++amount) {
        if (ways[amount] > 0) cout << amount << ' ';
    }
}
