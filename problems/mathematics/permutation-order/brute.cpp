// Brute force: walks through the list of all permutations.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int t, type, n;
    cin >> t;
    while (cin >> type >> n) {
        toolkit::give_up_if(n > 8);
        vector<int> p(n), wanted(n);
        iota(p.begin(), p.end(), 1);
        int k = 1;
        if (type == 1) {
            for (cin >> k; k > 1; --k) next_permutation(p.begin(), p.end());
            for (int i = 0; i < n; ++i) cout << p[i] << " \n"[i == n - 1];
        } else {
            for (int& value : wanted) cin >> value;
            for (; p != wanted; ++k) next_permutation(p.begin(), p.end());
            cout << k << '\n';
        }
    }
}
