// Stores each suffix sum in a leaf. Coin c adds its sign to the first c leaves. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    const int leaves = 1 << 18;
    vector<int> added(2 * leaves), low = added, high = added;  // without what the ancestors add
    while (n--) {
        int coin, side;
        cin >> coin >> side;
        const int sign = 3 - 2 * side;
        for (int node = leaves + coin; node > 1; node /= 2) {
            const int left = node & ~1, right = node | 1;
            if (node == right) added[left] += sign, low[left] += sign, high[left] += sign;
            low[node / 2] = added[node / 2] + min(low[left], low[right]);
            high[node / 2] = added[node / 2] + max(high[left], high[right]);
        }
        cout << (low[1] >= 0 ? '>' : high[1] <= 0 ? '<' : '?') << '\n';
    }
}
