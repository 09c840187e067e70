// Works backward from a cell to the chance of missing it, in integers of any size: each round
// multiplies the denominator by 12. By symmetry a quarter of the cells is enough.
#include <bits/stdc++.h>

#include "exact_decimals.hpp"
using namespace std;

using toolkit::Natural;

int main() {
    int k;
    cin >> k;
    Natural numerator, whole = 1, denominator = 1;
    for (int i = 0; i < k; ++i) whole = whole * 12;
    for (int robot = 0; robot < 64; ++robot) denominator = denominator * whole;
    for (int target = 0; target < 16; ++target) {
        vector<Natural> misses(64, 1);
        misses[target / 4 * 8 + target % 4] = 0;
        for (int i = 0; i < k; ++i) {
            vector<Natural> earlier(64);
            for (int cell = 0; cell < 64; ++cell) {
                int moves = 0;
                for (const int to : {cell - 8, cell - 1, cell + 1, cell + 8}) {
                    if (to < 0 || to >= 64 || abs(to % 8 - cell % 8) > 1) continue;
                    earlier[cell] += misses[to];
                    ++moves;
                }
                earlier[cell] = earlier[cell] * (12 / moves);
            }
            misses.swap(earlier);
        }
        numerator += accumulate(misses.begin(), misses.end(), Natural(4), multiplies<>());
    }
    cout << toolkit::six_decimals(numerator, denominator) << '\n';
}
