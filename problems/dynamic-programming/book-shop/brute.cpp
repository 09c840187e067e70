// Brute force: tries every set of books.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x, best = 0;
    cin >> n >> x;
    toolkit::give_up_if(n > 18);
    vector<int> h(n), s(n);
    for (int& price : h) cin >> price;
    for (int& pages : s) cin >> pages;
    for (int bought = 0; bought < 1 << n; ++bought) {
        int price = 0, pages = 0;
        for (int i = 0; i < n; ++i) {
            price += (bought >> i & 1) * h[i];
            pages += (bought >> i & 1) * s[i];
        }
        if (price <= x) best = max(best, pages);
    }
    cout << best << '\n';
}
