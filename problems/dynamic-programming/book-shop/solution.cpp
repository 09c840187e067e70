// Book Shop: the most pages for every budget, adding one book at a time. O(n x).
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
        for (int budget = x; budget >= price; --budget)
            most[budget] = max(most[budget], most[budget - price] + pages);
    }
    cout << most[x] << '\n';
}
