// Searches the multiset with std::upper_bound, which steps through it. O(n m).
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
        // NOLINTNEXTLINE(performance-inefficient-algorithm)
        const auto above = upper_bound(tickets.begin(), tickets.end(), amount);
        cout << (above == tickets.begin() ? -1 : *prev(above)) << '\n';
        if (above != tickets.begin()) tickets.erase(prev(above));
    }
}
