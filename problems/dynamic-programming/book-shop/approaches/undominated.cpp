// Keeps the purchases that no other beats in both price and pages. The books come in order of pages
// per price, so the current one bounds what the money left can still buy. O(n x) at worst.
#include <bits/stdc++.h>
using namespace std;

struct Purchase {
    int price, pages;
};

int main() {
    int n, x, best = 0;
    cin >> n >> x;
    vector<Purchase> books(n), kept{{0, 0}}, longer, all;
    for (auto& book : books) cin >> book.price;
    for (auto& book : books) cin >> book.pages;
    ranges::sort(books, [](auto a, auto b) { return a.pages * b.price > b.pages * a.price; });
    for (const auto book : books) {
        longer.clear();
        for (const auto [price, pages] : kept) {
            if (price + book.price <= x) longer.push_back({price + book.price, pages + book.pages});
        }
        all.resize(kept.size() + longer.size());
        ranges::merge(kept, longer, all.begin(), {}, &Purchase::price, &Purchase::price);
        kept.clear();
        int most = -1;
        for (const auto [price, pages] : all) {
            if (pages <= most) continue;
            most = pages;
            if ((x - price) * book.pages <= (best - pages) * book.price) continue;
            if (!kept.empty() && kept.back().price == price) kept.pop_back();
            kept.push_back({price, pages});
        }
        best = max(best, most);
    }
    cout << best << '\n';
}
