// One pass of the knapsack for each copy. O(n x k).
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
        while (left--) {
            const int price = h[i], gain = s[i];
            for (int money = x; money >= price; --money)
                pages[money] = max(pages[money], pages[money - price] + gain);
        }
    }
    cout << pages[x] << '\n';
}
