// Keeps the subset sums in a map instead of a bitset. O(n S log S) for the total S.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const int total = accumulate(x.begin(), x.end(), 0), half = total / 2;
    map<int, int> made_by{{0, -1}};  // the index of the number that first completed each sum
    for (int i = 0; i < n; ++i) {
        vector<int> sums;
        for (const auto& [sum, last] : made_by) {
            if (sum + x[i] <= half) sums.push_back(sum + x[i]);
        }
        for (const int sum : sums) made_by.try_emplace(sum, i);
    }
    if (total % 2 == 1 || !made_by.contains(half)) {
        cout << "-1\n";
        return 0;
    }
    vector<int> added, subtracted;
    for (int i = n - 1, sum = half; i >= 0; --i) {
        if (made_by[sum] == i) {
            added.push_back(x[i]);
            sum -= x[i];
        } else {
            subtracted.push_back(x[i]);
        }
    }
    for (int used = 0, balance = 0; used < n; ++used) {
        auto& pile = balance > 0 ? subtracted : added;
        if (used > 0) cout << abs(balance) << ' ' << pile.back() << '\n';
        balance += balance > 0 ? -pile.back() : pile.back();
        pile.pop_back();
    }
}
