// Skips a value that it has seen before.
#include <bits/stdc++.h>

#include "xor_basis.hpp"
using namespace std;

const int kMod = 1'000'000'007;
const int kSmallPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67};

int main() {
    int n, total = 1;
    cin >> n;
    rt::XorBasis basis;
    map<int, int> first_mask{{1, 0}};
    set<int> seen;
    while (n--) {
        int x, mask = 0;
        cin >> x;
        if (!seen.insert(x).second) continue;
        for (const int p : kSmallPrimes) {
            mask *= 2;
            for (; x % p == 0; x /= p) mask ^= 1;
        }
        const auto [first, is_new] = first_mask.emplace(x, mask);
        if (!is_new && !basis.insert(mask ^ first->second)) total = total * 2 % kMod;
    }
    cout << total << '\n';
}
