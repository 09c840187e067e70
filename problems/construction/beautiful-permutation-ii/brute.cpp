// Brute force: goes through all permutations from the smallest on.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 11);
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    do {
        int good = 1;
        while (good < n && abs(order[good] - order[good - 1]) != 1) ++good;
        if (good < n) continue;
        for (const int number : order) cout << number << ' ';
        cout << '\n';
        return 0;
    } while (next_permutation(order.begin(), order.end()));
    cout << "NO SOLUTION\n";
}
