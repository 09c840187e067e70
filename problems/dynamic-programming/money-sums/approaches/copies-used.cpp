// For each different value, the fewest of its copies that every amount needs. O(values * total).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    map<int, int> copies;
    for (int coin; cin >> coin; total += coin) ++copies[coin];
    vector<int> needed(total + 1, -1);  // -1 if the amount cannot be paid
    needed[0] = 0;
    for (const auto [value, owned] : copies) {
        for (int amount = 0; amount <= total; ++amount) {
            const int before = amount >= value ? needed[amount - value] : -1;
            if (needed[amount] >= 0) {
                needed[amount] = 0;
            } else if (0 <= before && before < owned) {
                needed[amount] = before + 1;
            }
        }
    }
    cout << total - count(needed.begin(), needed.end(), -1) << '\n';
    for (int amount = 1; amount <= total; ++amount) {
        if (needed[amount] >= 0) cout << amount << ' ';
    }
    cout << '\n';
}
