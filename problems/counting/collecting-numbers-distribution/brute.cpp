// Brute force: plays the rounds on every array.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 9);
    vector<int> values(n), total(n + 1);
    iota(values.begin(), values.end(), 1);
    do {
        int rounds = 0;
        for (int wanted = 1; wanted <= n; ++rounds) {
            for (const int value : values) wanted += value == wanted;
        }
        ++total[rounds];
    } while (next_permutation(values.begin(), values.end()));
    for (int k = 1; k <= n; ++k) cout << total[k] << '\n';
}
