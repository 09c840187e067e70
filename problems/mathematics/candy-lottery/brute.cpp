// Brute force: goes through all outcomes.
#include <bits/stdc++.h>

#include "brute.hpp"

#include "exact_decimals.hpp"
using namespace std;

int k;
long long outcomes, total;

void draw(int children, int largest) {
    if (children == 0) {
        ++outcomes;
        total += largest;
        return;
    }
    for (int candies = 1; candies <= k; ++candies) draw(children - 1, max(largest, candies));
}

int main() {
    int n;
    cin >> n >> k;
    toolkit::give_up_if(pow(k, n) > 2e7);
    draw(n, 0);
    cout << toolkit::six_decimals(total, outcomes) << '\n';
}
