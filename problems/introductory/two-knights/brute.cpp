// Brute force: looks at every pair of squares on every board.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 30);
    for (int k = 1; k <= n; ++k) {
        int ways = 0;
        for (int a = 0; a < k * k; ++a) {
            for (int b = 0; b < a; ++b) ways += abs(a / k - b / k) * abs(a % k - b % k) != 2;
        }
        cout << ways << '\n';
    }
}
