// Brute force: tries every set of children for the zoo. O(2^n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 16 || m > 100);
    vector<pair<int, int>> wishes(m);
    for (auto& [a, b] : wishes) cin >> a >> b;
    string possible(n, '0');
    for (int zoo = 1; zoo < 1 << n; ++zoo) {
        bool allowed = true;
        for (const auto& [a, b] : wishes) allowed &= (zoo >> (a - 1) & 1) == (zoo >> (b - 1) & 1);
        if (allowed) possible[__builtin_popcount(zoo) - 1] = '1';
    }
    cout << possible << '\n';
}
