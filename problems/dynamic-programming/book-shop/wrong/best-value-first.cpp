// Buys the books in order of pages per price, skipping those that it cannot afford.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, total = 0;
    cin >> n >> x;
    vector<pair<int, int>> books(n);
    for (auto& [price, pages] : books) cin >> price;
    for (auto& [price, pages] : books) cin >> pages;
    sort(books.begin(), books.end(),
         [](auto a, auto b) { return a.second * b.first > b.second * a.first; });
    for (const auto& [price, pages] : books) {
        if (price > x) continue;
        x -= price;
        total += pages;
    }
    cout << total << '\n';
}
