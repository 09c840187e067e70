// Concert Tickets: keep the unsold prices in a multiset. O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> prices(n);
    for (int& value : prices) cin >> value;
    sort(prices.begin(), prices.end());  // a multiset is built faster from sorted values
    multiset<int> tickets(prices.begin(), prices.end());
    while (m--) {
        int amount;
        cin >> amount;
        auto ticket = tickets.upper_bound(amount);
        if (ticket == tickets.begin()) {
            cout << "-1\n";
        } else {
            --ticket;
            cout << *ticket << '\n';
            tickets.erase(ticket);
        }
    }
}
