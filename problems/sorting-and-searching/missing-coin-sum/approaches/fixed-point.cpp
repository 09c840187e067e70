// With no sorting: looks for the least m that exceeds the total of the coins up to m. The guess
// about doubles in every two rounds. O(n log x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> coins(n);
    for (int& value : coins) cin >> value;
    for (long long guess = 1;;) {
        long long total = 0;
        for (const int coin : coins) total += coin <= guess ? coin : 0;
        if (total < guess) {
            cout << guess << '\n';
            return 0;
        }
        guess = total + 1;
    }
}
