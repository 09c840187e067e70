// Brute force: adds bishops in reading order, each on a cell that no earlier one attacks.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, k;
vector<int> placed;

int ways(int from) {
    if (static_cast<int>(placed.size()) == k) return 1;
    int count = 0;
    for (int cell = from; cell < n * n; ++cell) {
        const auto attacks = [&](int other) {
            return abs(cell / n - other / n) == abs(cell % n - other % n);
        };
        if (any_of(placed.begin(), placed.end(), attacks)) continue;
        placed.push_back(cell);
        count += ways(cell + 1);
        placed.pop_back();
    }
    return count;
}

int main() {
    cin >> n >> k;
    toolkit::give_up_if(n > 6 && k > 1);
    cout << ways(0) << '\n';
}
