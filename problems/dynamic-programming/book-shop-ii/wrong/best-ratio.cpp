// Buys as many copies as it can, in order of pages per coin.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, pages = 0;
    cin >> n >> x;
    vector<array<int, 3>> books(n);
    for (int field = 0; field < 3; ++field)
        for (auto& book : books) cin >> book[field];
    sort(books.begin(), books.end(), [](auto& a, auto& b) { return a[1] * b[0] > b[1] * a[0]; });
    for (const auto& [price, length, stock] : books) {
        const int copies = min(stock, x / price);
        x -= copies * price;
        pages += copies * length;
    }
    cout << pages << '\n';
}
