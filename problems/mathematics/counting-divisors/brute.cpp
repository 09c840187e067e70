// Brute force: tries every number up to x.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n;
    toolkit::give_up_if(n > 100);
    while (cin >> x) {
        int divisors = 0;
        for (int d = 1; d <= x; ++d) divisors += x % d == 0;
        cout << divisors << '\n';
    }
}
