// Brute force: tries every sequence of 0, 1, 2, ... cuts on the pile of pieces.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

bool can_finish(vector<pair<int, int>> pile, int cuts) {
    erase_if(pile, [](auto piece) { return piece.first == piece.second; });
    if (pile.empty()) return true;
    if (ssize(pile) > cuts) return false;
    auto [h, w] = pile.back();
    pile.emplace_back();
    for (int turn = 0; turn < 2; ++turn, swap(h, w)) {
        for (int k = 1; 2 * k <= w; ++k) {
            pile.end()[-2] = {h, k};
            pile.back() = {h, w - k};
            if (can_finish(pile, cuts - 1)) return true;
        }
    }
    return false;
}

int main() {
    int a, b, cuts = 0;
    cin >> a >> b;
    toolkit::give_up_if(max(a, b) > 13);
    while (!can_finish({{a, b}}, cuts)) ++cuts;
    cout << cuts << '\n';
}
