// Counts the inversions of all arrays, position by position, in integers of any size.
#include <bits/stdc++.h>

#include "exact_decimals.hpp"
using namespace std;

using toolkit::Natural;

int main() {
    int n;
    cin >> n;
    Natural arrays = 1, inversions;
    vector<Natural> above(101);  // elements above each value, over all the arrays so far
    while (n--) {
        int range;
        cin >> range;
        inversions = inversions * range;
        for (int x = 1; x <= range; ++x) inversions += above[x];
        for (int x = 1; x <= 100; ++x) above[x] = above[x] * range + arrays * max(0, range - x);
        arrays = arrays * range;
    }
    cout << toolkit::six_decimals(inversions, arrays) << '\n';
}
