// Book Shop II: a knapsack over bundles of 1, 2, 4, ... copies. O(n x log k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> h(n), s(n), pages(x + 1);
    for (int& price : h) cin >> price;
    for (int& length : s) cin >> length;
    for (int i = 0; i < n; ++i) {
        int left;
        cin >> left;
        for (int size = 1; left > 0; size *= 2) {
            const int copies = min(size, left), price = copies * h[i], gain = copies * s[i];
            left -= copies;
            for (int money = x; money >= price; --money)
                pages[money] = max(pages[money], pages[money - price] + gain);
        }
    }
    cout << pages[x] << '\n';
}
