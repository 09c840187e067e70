// Counts the outcomes with each maximum, child by child, in integers of any size.
#include <bits/stdc++.h>

#include "exact_decimals.hpp"
using namespace std;

using toolkit::Natural;

int main() {
    int n, k;
    cin >> n >> k;
    vector<Natural> ways(k + 1);
    ways[0] = 1;
    while (n--) {
        Natural lower;
        for (int largest = 0; largest <= k; ++largest) {
            lower += exchange(ways[largest], ways[largest] * largest + lower);
        }
    }
    Natural total, outcomes;
    for (int largest = 1; largest <= k; ++largest) {
        total += ways[largest] * largest;
        outcomes += ways[largest];
    }
    cout << toolkit::six_decimals(total, outcomes) << '\n';
}
