// Brute force: tries every permutation, and every subsequence of it.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

// The most numbers from position `from` on that continue in this direction after `last`.
int longest(const vector<int>& order, size_t from, int last, bool rising) {
    if (from == order.size()) return 0;
    const int without = longest(order, from + 1, last, rising);
    if ((order[from] > last) != rising) return without;
    return max(without, 1 + longest(order, from + 1, order[from], rising));
}

string search(int n, int k) {
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    do {
        if (max(longest(order, 0, 0, true), longest(order, 0, n + 1, false)) != k) continue;
        string line;
        for (const int number : order) line += to_string(number) + ' ';
        return line;
    } while (next_permutation(order.begin(), order.end()));
    return "IMPOSSIBLE";
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, k;
        cin >> n >> k;
        toolkit::give_up_if(n > 7);
        cout << search(n, k) << '\n';
    }
}
