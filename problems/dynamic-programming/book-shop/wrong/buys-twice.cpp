// Goes through the budgets upwards, which lets it buy a book again and again.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> prices(n), most(x + 1);
    for (int& price : prices) cin >> price;
    for (const int price : prices) {
        int pages;
        cin >> pages;
        for (int budget = price; budget <= x; ++budget)
            most[budget] = max(most[budget], most[budget - price] + pages);
    }
    cout << most[x] << '\n';
}
