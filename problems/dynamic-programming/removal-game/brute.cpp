// Brute force: plays out every game, each player choosing by their own final score.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

using Scores = array<long long, 2>;

Scores play(span<const long long> cards, int player, const Scores& scores) {
    if (cards.empty()) return scores;
    Scores left = scores, right = scores;
    left[player] += cards.front();
    right[player] += cards.back();
    left = play(cards.subspan(1), 1 - player, left);
    right = play(cards.first(cards.size() - 1), 1 - player, right);
    return left[player] > right[player] ? left : right;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    vector<long long> cards(n);
    for (auto& card : cards) cin >> card;
    cout << play(cards, 0, {0, 0})[0] << '\n';
}
