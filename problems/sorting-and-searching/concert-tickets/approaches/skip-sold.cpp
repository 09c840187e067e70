// Binary search in the sorted prices. A sold ticket links to a cheaper one, and the links are
// shortened as in union-find. O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> prices(n);
    for (int& value : prices) cin >> value;
    prices.push_back(-1);  // stands for no ticket, and is never sold
    sort(prices.begin(), prices.end());
    vector<int> link(n + 1);
    iota(link.begin(), link.end(), 0);
    while (m--) {
        int amount;
        cin >> amount;
        int at = upper_bound(prices.begin(), prices.end(), amount) - prices.begin() - 1;
        while (link[at] != at) at = link[at] = link[link[at]];
        cout << prices[at] << '\n';
        if (at > 0) link[at] = at - 1;
    }
}
