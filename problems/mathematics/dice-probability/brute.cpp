// Brute force: goes through all outcomes.
#include <bits/stdc++.h>

#include "brute.hpp"

#include "exact_decimals.hpp"
using namespace std;

int a, b, outcomes, hits;

void roll(int dice, int total) {
    if (dice == 0) {
        ++outcomes;
        hits += a <= total && total <= b;
        return;
    }
    for (int face = 1; face <= 6; ++face) roll(dice - 1, total + face);
}

int main() {
    int n;
    cin >> n >> a >> b;
    toolkit::give_up_if(n > 8);
    roll(n, 0);
    cout << toolkit::six_decimals(hits, outcomes) << '\n';
}
