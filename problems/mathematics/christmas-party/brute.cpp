// Brute force: tries every way to hand out the presents.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, ways = 0;
    cin >> n;
    toolkit::give_up_if(n > 9);
    vector<int> present(n);
    iota(present.begin(), present.end(), 0);
    do {
        bool own = false;
        for (int guest = 0; guest < n; ++guest) own |= present[guest] == guest;
        ways += !own;
    } while (next_permutation(present.begin(), present.end()));
    cout << ways << '\n';
}
