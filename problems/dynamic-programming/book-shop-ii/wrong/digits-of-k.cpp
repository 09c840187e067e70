// Makes one bundle for each binary digit 1 of the stock.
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
        while (left > 0) {
            const int copies = left & -left, price = copies * h[i], gain = copies * s[i];
            left -= copies;
            for (int money = x; money >= price; --money)
                pages[money] = max(pages[money], pages[money - price] + gain);
        }
    }
    cout << pages[x] << '\n';
}
