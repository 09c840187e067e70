// Counts the outcomes in integers of any size, and rounds their share exactly. O(n^3).
#include <bits/stdc++.h>

#include "exact_decimals.hpp"
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<toolkit::Natural> hits(6 * n +
                                  7);  // outcomes of the dice still to come, by total so far
    for (int total = a; total <= b; ++total) hits[total] = 1;
    toolkit::Natural outcomes = 1;
    for (int rolled = n - 1; rolled >= 0; --rolled) {
        for (int total = 0; total <= 6 * rolled; ++total) {
            hits[total] = 0;
            for (int face = 1; face <= 6; ++face) hits[total] += hits[total + face];
        }
        outcomes = outcomes * 6;
    }
    cout << toolkit::six_decimals(hits[0], outcomes) << '\n';
}
