// Brute force: starts with the whole deck and takes the given cards out of it.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    vector<int> deck(n);
    iota(deck.begin(), deck.end(), 1);
    for (int card; cin >> card;) deck.erase(find(deck.begin(), deck.end(), card));
    cout << deck[0] << '\n';
}
