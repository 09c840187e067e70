// Replace with Difference: split the numbers into equal piles, and play them off against each
// other. O(n S / 64) for the total S.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> x(n);
    vector<bitset<500'001>> reach(n + 1);
    reach[0][0] = true;
    for (int i = 0; i < n; ++i) {
        cin >> x[i];
        reach[i + 1] = reach[i] | reach[i] << x[i];
    }
    const int total = accumulate(x.begin(), x.end(), 0);
    if (total % 2 == 1 || !reach[n][total / 2]) {
        cout << "-1\n";
        return 0;
    }
    vector<int> added, subtracted;
    for (int i = n - 1, sum = total / 2; i >= 0; --i) {
        if (reach[i][sum]) {
            subtracted.push_back(x[i]);
        } else {
            added.push_back(x[i]);
            sum -= x[i];
        }
    }
    for (int used = 0, balance = 0; used < n; ++used) {
        auto& pile = balance > 0 ? subtracted : added;
        if (used > 0) cout << abs(balance) << ' ' << pile.back() << '\n';
        balance += balance > 0 ? -pile.back() : pile.back();
        pile.pop_back();
    }
}
