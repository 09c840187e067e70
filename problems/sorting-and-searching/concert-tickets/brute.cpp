// Brute force: each customer looks at every ticket. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(max(n, m) > 2000);
    vector<int> prices(n);
    for (int& value : prices) cin >> value;
    while (m--) {
        int amount;
        cin >> amount;
        int paid = -1;
        for (const int price : prices) {
            if (price <= amount) paid = max(paid, price);
        }
        cout << paid << '\n';
        if (paid != -1) prices.erase(find(prices.begin(), prices.end(), paid));
    }
}
