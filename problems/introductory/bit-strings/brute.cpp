// Brute force: spells out every string. Within its reach the count is below the modulus.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    int strings = 0;
    for (int ones = 0; ones <= n; ++ones) {
        string bits = string(n - ones, '0') + string(ones, '1');
        do {
            ++strings;
        } while (next_permutation(bits.begin(), bits.end()));
    }
    cout << strings << '\n';
}
