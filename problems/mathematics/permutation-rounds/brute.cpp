// Brute force: shuffles until the cards are sorted again.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, rounds = 0;
    cin >> n;
    toolkit::give_up_if(n > 50);
    vector<int> p(n), cards(n), moved(n);
    for (int& position : p) cin >> position;
    iota(cards.begin(), cards.end(), 1);
    do {
        for (int i = 0; i < n; ++i) moved[p[i] - 1] = cards[i];
        cards = moved;
        ++rounds;
    } while (!is_sorted(cards.begin(), cards.end()));
    cout << rounds << '\n';
}
