// Works out all the suffix sums again after each coin. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> sign(n + 1);
    for (int placed = 0; placed < n; ++placed) {
        int coin, side;
        cin >> coin >> side;
        sign[coin] = side == 1 ? 1 : -1;
        int lead = 0, lowest = 0, highest = 0;
        for (int i = n; i >= 1 && (lowest == 0 || highest == 0); --i) {
            lead += sign[i];
            lowest = min(lowest, lead);
            highest = max(highest, lead);
        }
        cout << (lowest == 0 ? '>' : highest == 0 ? '<' : '?') << '\n';
    }
}
