// Erases by value, which removes every ticket of that price.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> prices(n);
    for (int& value : prices) cin >> value;
    multiset<int> tickets(prices.begin(), prices.end());
    while (m--) {
        int amount;
        cin >> amount;
        const auto above = tickets.upper_bound(amount);
        const int paid = above == tickets.begin() ? -1 : *prev(above);
        cout << paid << '\n';
        tickets.erase(paid);
    }
}
