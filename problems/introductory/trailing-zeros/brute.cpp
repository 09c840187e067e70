// Brute force: multiplies out n! digit by digit, and looks at its end.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 1000);
    vector<int> digits{1};  // the last digit first
    for (int factor = 2; factor <= n; ++factor) {
        int carry = 0;
        for (int& digit : digits) {
            carry += digit * factor;
            digit = carry % 10;
            carry /= 10;
        }
        for (; carry > 0; carry /= 10) digits.push_back(carry % 10);
    }
    int zeros = 0;
    while (digits[zeros] == 0) ++zeros;
    cout << zeros << '\n';
}
