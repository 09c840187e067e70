// Brute force: lists every weight that the first basket can have.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 15);
    set<long long> baskets{0};
    for (long long weight; cin >> weight;) {
        const set<long long> without = baskets;
        for (const long long basket : without) baskets.insert(basket + weight);
    }
    const long long total = *baskets.rbegin();
    cout << 2 * *baskets.lower_bound((total + 1) / 2) - total << '\n';
}
